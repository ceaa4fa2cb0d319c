// Starts the WebAssembly, or says plainly why it cannot. One instance serves every board on the page.

import { firstLanguages, part } from "#parts";
import start, { addLanguage, onPanic } from "#wasm";
import { Failure } from "./words.js";

/** @type {Promise<void> | undefined} */
let loading;

/** @type {Map<string, Promise<void>>} */
const languages = new Map();

/** It is empty until `load` is done. */
export let styles = "";

/**
 * What each board on screen does if the WebAssembly panics.
 * @type {Set<() => void>}
 */
export const rescues = new Set();

export const load = () => (loading ??= loadAll());

/** New seeds are drawn from this. */
export const entropy = () => String(Math.random());

/**
 * A language that failed to load is tried again when it is next wanted.
 * @param {string} code
 */
export function loadLanguage(code) {
  const loaded = languages.get(code) ?? text(code).then((words) => addLanguage(code, words));
  languages.set(code, loaded);
  loaded.catch(() => languages.delete(code));
  return loaded;
}

/**
 * The build gzips each part, so that it is as small on a host that compresses nothing.
 * @param {string} name
 */
const unzipped = async (name) => (await part(name)).body?.pipeThrough(new DecompressionStream("gzip"));

/** @param {string} name */
async function text(name) {
  try {
    return await new Response(await unzipped(name)).text();
  } catch {
    throw new Failure("startup_not_loaded");
  }
}

/** It is compiled as it arrives. */
async function startWasm() {
  const response = new Response(await unzipped("wasm"), { headers: { "content-type": "application/wasm" } });
  try {
    await start({ module_or_path: response });
  } catch (cause) {
    throw new Failure("startup_webassembly_failed", cause);
  }
}

async function loadAll() {
  if (typeof WebAssembly !== "object") throw new Failure("startup_no_webassembly");
  if (typeof DecompressionStream !== "function" || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Failure("startup_old_browser");
  }
  const codes = firstLanguages();
  const [, css, ...words] = await Promise.all([startWasm(), text("styles"), ...codes.map(text)]);
  styles = css;
  onPanic(panicked);
  codes.forEach((code, index) => addLanguage(code, words[index]));
}

/** @param {string} message */
function panicked(message) {
  console.error(message);
  loading = Promise.reject(new Failure("startup_panicked"));
  loading.catch(() => {});
  // Once the failed call has unwound, and can draw no more.
  setTimeout(() => rescues.forEach((rescue) => rescue()));
}
