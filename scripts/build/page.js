// index.html, and the parts that it fetches.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundled } from "./compile.js";
import { stage, write, writePart } from "./folder.js";
import { homeScreen, linkPreview } from "./head.js";
import { filled, inline } from "./html.js";
import { messages } from "./words.js";

/** @type {(parts: Record<string, Uint8Array>, singleFile: string) => Promise<import("./site/index.js").Site>} */
export async function writePage(parts, singleFile) {
  // Not `.gz`, which some hosts would have the browser unzip.
  const addresses = Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, writePart(`${name}.bin`, bytes)]));
  addresses.archives = writePart("archives.js", await bundled("static/archives.js", {}, { format: "esm" }));
  addresses.singleFile = singleFile;

  const early = await bundled("static/entries/early.js", { messages, addresses });
  const script = writePart("page.js", await bundled("static/entries/page.js", { messages, addresses }, { conditions: ["page"] }));
  const pattern = readFileSync(join(stage, "index.html"), "utf8").replace("<dawsons-kayles data-page", "$& data-site");
  const html = filled(pattern, {
    head: (await homeScreen()) + linkPreview(process.env.PUBLIC_URL),
    scripts: `<script>${inline(early)}</script>\n<script src="${script}"></script>`,
  });
  write("index.html", html);
  return { pages: { "": html }, needs: [script, ...Object.values(addresses)] };
}
