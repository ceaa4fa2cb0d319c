// index.html, the parts that it fetches, and its service worker.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundled } from "./compile.js";
import { digest, stage, write, writePart } from "./folder.js";
import { homeScreen, linkPreview } from "./head.js";
import { filled } from "./html.js";
import { messages } from "./words.js";

/** @type {(parts: Record<string, Uint8Array>, singleFile: string) => Promise<void>} */
export async function writePage(parts, singleFile) {
  // Not `.gz`, which some hosts would have the browser unzip.
  const addresses = Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, writePart(`${name}.bin`, bytes)]));
  addresses.archives = writePart("archives.js", await bundled("static/archives.js", {}, { format: "esm" }));
  addresses.singleFile = `dawsons-kayles.html?kayles-build=${digest(singleFile)}`;

  const early = await bundled("static/entries/early.js", { messages, addresses });
  const script = writePart("page.js", await bundled("static/entries/page.js", { messages, addresses }, { conditions: ["page"] }));
  const html = filled(readFileSync(join(stage, "index.html"), "utf8"), {
    head: (await homeScreen()) + linkPreview(process.env.PUBLIC_URL),
    scripts: `<script>${early}</script>\n<script src="${script}"></script>`,
  });
  write("index.html", html);

  // The host's index.html may be another build's by the time that the worker fetches it.
  const offlinePage = writePart("index.html", html);
  const kept = [offlinePage, script, ...Object.values(addresses)];
  write("service-worker.js", await bundled("static/entries/service-worker.js", { kept, offlinePage }));
}
