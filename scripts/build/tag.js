// dawsons-kayles.js and dawsons-kayles.html, which each hold every part.

import { readFileSync } from "node:fs";
import { bundled } from "./compile.js";
import { digest, write } from "./folder.js";
import { filled, inline } from "./html.js";
import { messages } from "./words.js";

/**
 * Returns their addresses, which name this build.
 * @param {Record<string, Uint8Array>} parts
 */
export async function writeTag(parts) {
  const waiting = await bundled("static/entries/waiting.js", { messages });
  const pattern = readFileSync("index.html", "utf8").replace(/<link data-trunk.*\n/, "");
  const html = filled(pattern, { head: "", scripts: `<script>${inline(waiting)}</script><script>{{ bundle }}</script>` });
  const page = html.split(/(?<=<dawsons-kayles data-page)|\{\{ bundle \}\}/);
  const packed = Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]));
  // One named function, so that it can write itself into a download.
  const wrapping = { banner: { js: "(function bundle(){" }, footer: { js: "})();" } };
  const script = await bundled("static/entries/tag.js", { messages, packed, page }, wrapping);
  const singleFile = page[0] + page[1] + inline(script) + page[2];
  const build = `?kayles-build=${digest(singleFile)}`;
  return { script: write("dawsons-kayles.js", script) + build, singleFile: write("dawsons-kayles.html", singleFile) + build };
}
