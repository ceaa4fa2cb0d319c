// Bundling and compressing.

import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";

const isRelease = process.env.TRUNK_PROFILE === "release";

/**
 * Zopfli's gzip is 5% smaller, and takes seconds.
 * @param {string | Uint8Array} content
 */
export const gzipped = async (content) => (isRelease ? gzipAsync(Buffer.from(content), { numiterations: 1 }) : gzipSync(content));

/**
 * @param {string} entry
 * @param {object} [built] What the module "built" holds. static/built.d.ts describes it.
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundled(entry, built, options) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "built",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built$/ }, ({ path }) => ({ path, namespace: "built" }));
      onLoad({ filter: /./, namespace: "built" }, () => ({ contents: JSON.stringify(built), loader: "json" }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    format: "iife",
    target: "safari16.4",
    minify: isRelease,
    // The bindings would look for the wasm beside themselves, but they are handed it.
    define: { "import.meta.url": "undefined", "process.env.NODE_ENV": '"production"' },
    plugins: [plugin],
    bundle: true,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
