// Trunk's post-build hook. It turns the wasm, the scripts, the styles and the languages into dist/.

import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundled, gzipped } from "./compile.js";
import { stage } from "./folder.js";
import { writePage } from "./page.js";
import { writeSite } from "./site/index.js";
import { writeTag } from "./tag.js";
import { fluentText, languages } from "./words.js";
import { writeWorker } from "./worker.js";

/** Where `#wasm` in package.json leads. The type checker reads the declarations there too. */
const BINDINGS = "target/bindings";

mkdirSync(BINDINGS, { recursive: true });
for (const name of readdirSync(stage).filter((file) => file.startsWith("dawsons-kayles"))) {
  cpSync(join(stage, name), join(BINDINGS, name));
  rmSync(join(stage, name));
}

/** @type {Record<string, Uint8Array>} */
const parts = {
  wasm: await gzipped(readFileSync(`${BINDINGS}/dawsons-kayles_bg.wasm`)),
  styles: await gzipped(await bundled("static/styles/index.css")),
};
for (const language of languages) parts[language] = await gzipped(fluentText(language));

const { script, singleFile } = await writeTag(parts);
await writeWorker([await writePage(parts, singleFile), await writeSite(script)]);
cpSync("examples", join(stage, "examples"), { recursive: true, filter: (path) => !path.endsWith(".rs") });
