// Trunk's post-build hook: joins the wasm, its loader, the styles and the element into one script.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In cascade order. */
const STYLESHEETS = ["base", "layout", "board", "analysis", "course", "table", "share", "worksheet", "projector"];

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

// The loader is shown no `document`: it would build a URL from the script's address, which can throw.
const script = `(function () {
  if (customElements.get("dawsons-kayles")) return;
  const wasm = ((document) => { ${read(scriptPath)}; return wasm_bindgen; })();
  ${read("static/element.js").replace(/^export /gm, "")}
  install({ wasm, styles: ${JSON.stringify(styles)}, packed: "${packed}" });
})();`;

writeFileSync(scriptPath, minify(script, "js"));
rmSync(wasmPath);
