// The global DawsonsKayles.

import { entropy } from "./loader.js";

/** @import { Job, Pairs, Wasm } from "./wasm.js" */

/**
 * @param {Record<string, unknown> | null | undefined} options
 * @returns {Pairs}
 */
function optionPairs(options) {
  if (typeof (options ?? {}) !== "object") throw new Error("The options must be an object.");
  return ["game", "ending", "seed"].flatMap((name) => [name, String(options?.[name] ?? "")]);
}

/**
 * Lets the page respond between the steps of a long job.
 * @param {Job} job
 */
async function finish(job) {
  for (;;) {
    const result = job.step();
    if (result) {
      job.free();
      return result;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {() => Promise<Wasm>} load */
export const engine = (load) => ({
  /** @type {(board: unknown, options?: Record<string, unknown>) => Promise<object>} */
  analyze: async (board, options) => finish((await load()).analyze(String(board), optionPairs(options), entropy())),
  /** @type {(length: unknown, options?: Record<string, unknown>) => Promise<number>} */
  grundy: async (length, options) => (await load()).grundy(length, optionPairs(options)),
  /** @type {(code: unknown, count: unknown) => Promise<object>} */
  sequence: async (code, count) => finish((await load()).sequence(String(code), count)),
});
