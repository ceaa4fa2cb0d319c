// The global DawsonsKayles.

import * as wasm from "#wasm";
import { entropy, load } from "./loader.js";
import { schedule } from "./scheduler.js";
import { say } from "./words.js";

/** @typedef {Record<string, unknown> | null} Options */

/** @param {Options} [options] */
function optionPairs(options) {
  if (typeof (options ?? {}) !== "object") throw new Error(say("call_bad_options"));
  return ["game", "ending", "seed"].map((name) => [name, String(options?.[name] ?? "")]);
}

/**
 * An array is of rows, even if it has only one.
 * @param {unknown} board
 */
const notation = (board) => (Array.isArray(board) ? `rows-${board.join()}` : String(board));

/**
 * @param {wasm.Job} job
 * @returns {Promise<object>}
 */
function finish(job) {
  return new Promise((resolve) => {
    const step = () => {
      const result = job.step();
      if (result) resolve((job.free(), result));
      return Boolean(result);
    };
    schedule({ step, isUrgent: () => true });
  });
}

export const engine = {
  /** @type {(board: unknown, options?: Options) => Promise<object>} */
  analyze: (board, options) => load().then(() => finish(wasm.analyze(notation(board), optionPairs(options), entropy()))),
  /** @type {(length: unknown, options?: Options) => Promise<number>} */
  grundy: (length, options) => load().then(() => wasm.grundy(length, optionPairs(options))),
  /** @type {(code: unknown, count?: unknown) => Promise<object>} */
  sequence: (code, count) => load().then(() => finish(wasm.sequence(String(code), count))),
};
