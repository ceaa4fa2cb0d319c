// What the Rust in src/web/host exports.

import type { State } from "../npm/dawsons-kayles.js";

export type { State };

/** Names and values in turn: `[name, value, name, value, …]`. */
export type Pairs = string[];

export interface Core {
  mount(root: ShadowRoot, onDrawn: () => void, download: (attributes: string) => void): void;
  setInView(isInView: boolean): void;
  unmount(): void;
  configure(settings: Pairs, changed: string[]): void;
  state(): State;
  play(move: string): void;
  undo(): void;
  restart(): void;
}

export interface Job {
  /** The result, or nothing if there is more to do. */
  step(): object | undefined;
  free(): void;
}

export interface Wasm {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Core: new (settings: Pairs, isPage: boolean, entropy: string, emit: Emit) => Core;
  analyze(board: string, options: Pairs, entropy: string): Job;
  sequence(code: string, count: unknown): Job;
  onPanic(report: (message: string) => void): void;
  grundy(length: unknown, options: Pairs): number;
}

export type Emit = (name: string, detail: { state?: State }) => void;

/** What the bundle hands to `install`. */
export interface Parts {
  /** wasm-bindgen's loader, which also holds the exports once it has run. */
  wasm: Wasm;
  /** The module, gzipped and then base64-encoded. */
  packed: string;
  styles: string;
  /** The whole page as one file, with these attributes on its element. */
  singleFile(attributes: string): string;
}
