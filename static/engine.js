// The global DawsonsKayles.

import * as wasm from "#wasm";
import { entropy, load } from "./loader.js";
import { hurry } from "./scheduler.js";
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
 * @param {() => wasm.Job} start
 * @param {AbortSignal} [signal]
 */
async function run(start, signal) {
  await load();
  const job = start();
  return new Promise((resolve, reject) => {
    const step = () => {
      try {
        signal?.throwIfAborted();
        const result = job.step();
        if (result === undefined) return false;
        resolve(result);
      } catch (cause) {
        reject(cause);
      }
      job.free();
      return true;
    };
    hurry({ step, isUrgent: () => true });
  });
}

export const engine = {
  /** @type {(board: unknown, options?: Options) => Promise<unknown>} */
  analyze: (board, options) => run(() => wasm.analyze(notation(board), optionPairs(options), entropy())),
  /** @type {(board: unknown, options?: Options) => Promise<unknown>} */
  remoteness: (board, options) => run(() => wasm.remoteness(notation(board), optionPairs(options), entropy())),
  /** @type {(length: unknown, options?: Options) => Promise<unknown>} */
  grundy: (length, options) => run(() => wasm.grundy(length, optionPairs(options))),
  /** @type {(code: unknown, count?: unknown, options?: { signal?: AbortSignal } | null) => Promise<unknown>} */
  sequence: (code, count, options) => run(() => wasm.sequence(String(code), count), options?.signal ?? undefined),
};
