// Unpacks and starts the WebAssembly, or says plainly why it cannot.

/** @import { Parts, Wasm } from "./wasm.js" */

/**
 * @param {Parts} parts
 * @returns {Promise<Wasm>}
 */
export async function unpack({ wasm, packed }) {
  if (typeof WebAssembly !== "object") {
    throw new Error("This game needs WebAssembly, which this browser has turned off or does not have.");
  }
  if (typeof DecompressionStream !== "function" || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("This game needs a newer browser: Safari 16.4, Chrome 111, Firefox 121 or later.");
  }
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  try {
    await wasm({ module_or_path: await new Response(unzipped).arrayBuffer() });
  } catch (cause) {
    throw new Error(`This game needs WebAssembly, which could not start here. ${cause}`, { cause });
  }
  return wasm;
}

/** New seeds are drawn from this. */
export const entropy = () => String(Math.random());
