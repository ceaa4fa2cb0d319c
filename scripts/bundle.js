// Trunk's post-build hook: joins the wasm, its loader, the styles and the element into one script.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In cascade order. */
const STYLESHEETS = ["base", "layout", "board", "middle", "analysis", "course", "table", "share", "worksheet", "embed", "projector"];

/** They share one scope in the bundle, so their imports and exports are dropped. */
const SCRIPTS = ["loader", "engine", "notices", "element"];

const stage = process.env.TRUNK_STAGING_DIR;
if (!stage) throw new Error("Trunk runs this script. Use `make build` or `trunk build`.");
const scriptPath = join(stage, "dawsons-kayles.js");
const wasmPath = join(stage, "dawsons-kayles_bg.wasm");

/** Plain `trunk serve` must work without `npm ci`, so the minifier is optional. */
const esbuild = process.env.TRUNK_PROFILE === "release" ? await import("esbuild").catch(() => null) : null;

/**
 * @param {string} code
 * @param {"js" | "css"} loader
 */
function minify(code, loader) {
  return esbuild?.transformSync(code, { loader, minify: true, target: "safari16.4" }).code ?? code;
}

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const styles = minify(STYLESHEETS.map((name) => read(`static/styles/${name}.css`)).join("\n"), "css");
const packed = gzipSync(readFileSync(wasmPath), { level: 9 }).toString("base64");

// The page, cut where the single file puts its baked settings and its script.
const [beforeSettings, beforeScript, afterScript] = read("index.html")
  .replace(/<link data-trunk.*\n/, "")
  .split(/(?<=<dawsons-kayles data-page)|<script src=.*<\/script>/);

/** @param {string} text */
const literal = (text) => JSON.stringify(text).replaceAll("<", "\\u003c");
const [scriptStart, scriptEnd] = [`${beforeScript}<script>`, `</script>${afterScript}`];

// It is one named function, so that it can write itself into a download: a script cannot always fetch
// its own text. The loader is shown no `document`, from which it would build a URL, which can throw.
const source = `(function bundle() {
  if (!globalThis.customElements || customElements.get("dawsons-kayles")) return;
  const wasm = ((document) => { ${read(scriptPath)}; return wasm_bindgen; })();
  ${SCRIPTS.map((name) => read(`static/${name}.js`).replace(/^(export |import .*)/gm, "")).join("\n")}
  const singleFile = (attributes) =>
    ${literal(beforeSettings)} + attributes + ${literal(scriptStart)} + "(" + bundle + ")()" + ${literal(scriptEnd)};
  install({ wasm, singleFile, styles: ${literal(styles)}, packed: "${packed}" });
})();`;

const script = minify(source, "js");
if (/<!--|<\/script/i.test(script)) throw new Error("The script holds text that would end it early inside HTML.");
writeFileSync(scriptPath, script);
writeFileSync(join(stage, "dawsons-kayles.html"), beforeSettings + scriptStart + script + scriptEnd);
rmSync(wasmPath);
cpSync("examples", join(stage, "examples"), { recursive: true, filter: (path) => !path.endsWith(".rs") });
