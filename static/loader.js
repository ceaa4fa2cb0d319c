// Starts the WebAssembly, or says plainly why it cannot. One instance serves every board on the page.

import start, { onPanic } from "#wasm";
import { packed } from "built";
import { Failure } from "./words.js";

/** @type {Promise<void> | undefined} */
let loading;

/**
 * What each board on screen does if the WebAssembly panics.
 * @type {Set<() => void>}
 */
export const rescues = new Set();

export const load = () => (loading ??= unpack());

/** New seeds are drawn from this. */
export const entropy = () => String(Math.random());

async function unpack() {
  if (typeof WebAssembly !== "object") throw new Failure("startup_no_webassembly");
  if (typeof DecompressionStream !== "function" || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Failure("startup_old_browser");
  }
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    await start({ module_or_path: await new Response(unzipped).arrayBuffer() });
  } catch (cause) {
    throw new Failure("startup_webassembly_failed", cause);
  }
  onPanic(panicked);
}

/** @param {string} message */
function panicked(message) {
  console.error(message);
  loading = Promise.reject(new Failure("startup_panicked"));
  loading.catch(() => {});
  // Once the failed call has unwound, and can draw no more.
  setTimeout(() => rescues.forEach((rescue) => rescue()));
}
