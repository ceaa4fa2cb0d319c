// The folder that becomes dist/.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const stage = process.env.TRUNK_STAGING_DIR ?? "";
if (!stage) throw new Error("Trunk runs this script. Use `make build` or `trunk build`.");

/** @param {string | Uint8Array} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** @type {(path: string, content: string | Uint8Array) => string} */
export function write(path, content) {
  mkdirSync(dirname(join(stage, path)), { recursive: true });
  writeFileSync(join(stage, path), content);
  return path;
}

/**
 * Writes a file that is named by its content, and returns its address.
 * @type {(name: string, content: string | Uint8Array) => string}
 */
export const writePart = (name, content) => write(`kayles-parts/${name.replace(".", `-${digest(content)}.`)}`, content);
