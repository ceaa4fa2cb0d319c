// In dawsons-kayles.js and the single file, every part is inside the script. fetched.js is its twin.

import { messages, packed, page } from "built";

/**
 * A part, gzipped.
 * @param {string} name `wasm`, `styles` or a language.
 */
export async function part(name) {
  const letters = atob(packed[name]);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return new Response(bytes);
}

/** All of them, so that a tag follows its `lang` at once. */
export const firstLanguages = () => Object.keys(messages);

/**
 * The whole game as one HTML file. The script writes itself into it, since it cannot always fetch its own text.
 * @param {string} attributes Already escaped.
 */
export const singleFile = async (attributes) => `${page[0]}${attributes}${page[1]}(${bundle})()${page[2]}`;

export const archives = () => import("../archives.js");
