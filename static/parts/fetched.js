// In index.html, each part is a file of its own, named by its content. embedded.js is its twin.

import { addresses } from "built";
import { pageLanguage } from "../language.js";
import { Failure } from "../words.js";

/**
 * Requests that the page's own script began before this one arrived.
 * @type {Map<string, Promise<Response>>}
 */
const begun = (window.dawsonsKaylesRequests ??= new Map());

/** A file has no origin, and nor has a sandboxed frame, so neither may fetch from a plain host. */
export const canFetch = () => /^https?:/.test(origin);

/** @param {string} name */
export const beginFetching = (name) => begun.set(name, fetch(addresses[name]));

/**
 * A part, gzipped.
 * @param {string} name `wasm`, `styles` or a language.
 */
export async function part(name) {
  const request = begun.get(name) ?? fetch(addresses[name]);
  begun.delete(name);
  const response = await request.catch(() => undefined);
  if (!response?.ok) throw new Failure("startup_not_loaded");
  return response;
}

export const firstLanguages = () => [pageLanguage()];

/**
 * The whole game as one HTML file.
 * @param {string} attributes Already escaped.
 */
export async function singleFile(attributes) {
  const html = await (await part("singleFile")).text();
  return html.replace("<dawsons-kayles data-page", (start) => start + attributes);
}

/** @returns {Promise<typeof import("../archives.js")>} */
export const archives = () => import(new URL(addresses.archives, document.baseURI).href);
