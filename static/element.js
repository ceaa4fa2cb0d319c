// Defines <dawsons-kayles>. All game logic is in the WebAssembly.

import { engine } from "./engine.js";
import { entropy, unpack } from "./loader.js";
import { downloadLink, notice, restoringLink } from "./notices.js";

/** @import { Core, Emit, Pairs, Parts, State, Wasm } from "./wasm.js" */

/** @param {Parts} parts */
export function install(parts) {
  const { wasm, styles, singleFile } = parts;
  /** @type {Promise<Wasm> | undefined} */
  let loading;
  /** @type {CSSStyleSheet | undefined} */
  let sheet;
  /**
   * What each board on screen does if the WebAssembly panics.
   * @type {Set<() => void>}
   */
  const rescues = new Set();
  /**
   * Kept out here, where a panic cannot take it.
   * @type {WeakMap<HTMLElement, State>}
   */
  const lastStates = new WeakMap();

  /** One instance serves every board on the page. */
  const load = () => (loading ??= unpack(parts).then(() => (wasm.onPanic(panicked), wasm)));

  /** @param {string} message */
  function panicked(message) {
    console.error(message);
    loading = Promise.reject(new Error("Something went wrong in the game. Reload the page to play again."));
    loading.catch(() => {});
    // Once the failed call has unwound, and can draw no more.
    setTimeout(() => rescues.forEach((rescue) => rescue()));
  }

  /**
   * The model keeps this function, so it holds the element weakly, or neither could be collected.
   * @param {WeakRef<HTMLElement>} element
   * @returns {Emit}
   */
  const emitter = (element) => (name, detail) => {
    const target = element.deref();
    if (target && detail.state) lastStates.set(target, detail.state);
    target?.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: !target.hasAttribute("data-preview") }));
  };

  /** @param {string} attributes Already escaped. */
  function download(attributes) {
    const link = downloadLink(singleFile, attributes);
    link.click();
    // Safari asks before it saves, and needs the address until then.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {IntersectionObserverEntry} entry */
  const isInView = (entry) => entry.intersectionRect.height > 0 && (entry.intersectionRatio >= 0.4 || entry.intersectionRect.height > 150);

  class DawsonsKaylesElement extends HTMLElement {
    /** @type {Core | undefined} */
    #core;
    #root = this.attachShadow({ mode: "open" });
    #attributes = new MutationObserver((records) => this.#configure(records));
    #viewport = new IntersectionObserver((entries) => this.#core?.setInView(entries.slice(-1).some(isInView)), {
      threshold: [0, 0.05, 0.1, 0.2, 0.4],
    });
    #drawn = () => {};
    /** @type {(error: unknown) => void} */
    #failed = () => {};
    /** @type {Promise<void>} */
    #ready = new Promise((resolve, reject) => {
      this.#drawn = resolve;
      this.#failed = reject;
    });

    constructor() {
      super();
      this.#root.append(document.createElement("slot"));
      // The message on screen is enough for a page that never asks.
      this.#ready.catch(() => {});
    }

    get ready() {
      return this.#ready;
    }

    get state() {
      return this.#current()?.state() ?? lastStates.get(this) ?? null;
    }

    /** @param {string} move */
    play(move) {
      const core = this.#current();
      if (!core) throw new Error("The board is not ready yet. Await its `ready` promise first.");
      core.play(String(move));
    }

    undo() {
      this.#current()?.undo();
    }

    restart() {
      this.#current()?.restart();
    }

    connectedCallback() {
      load().then(() => this.#mount(), (error) => this.#fail(error));
    }

    disconnectedCallback() {
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (this.isConnected || !rescues.delete(this.#rescue)) return;
        this.#viewport.disconnect();
        this.#core?.unmount();
      });
    }

    #mount() {
      if (!this.isConnected || rescues.has(this.#rescue)) return;
      rescues.add(this.#rescue);
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
      }
      this.#root.adoptedStyleSheets = [sheet];
      this.#attributes.observe(this, { attributeOldValue: true });
      this.#core ??= new wasm.Core(this.#settings(), this.#isPage(), entropy(), emitter(new WeakRef(this)));
      lastStates.set(this, this.#core.state());
      this.#core.mount(this.#root, this.#drawn, download);
      this.#viewport.observe(this);
    }

    /** @param {Error} error */
    #fail(error) {
      this.#root.replaceChildren(...(this.#isPage() ? [] : [document.createElement("slot")]), notice(error.message));
      this.#failed(error);
    }

    #rescue = () => {
      this.#core = undefined;
      const state = lastStates.get(this);
      const page = this.#isPage() ? location.href : this.getAttribute("share-url");
      this.#root.replaceChildren(notice("Sorry, something went wrong. ", state ? restoringLink(state, page, singleFile) : "Reload the page to play again."));
      this.#failed(new Error("Something went wrong in the game."));
    };

    #isPage() {
      return this.hasAttribute("data-page");
    }

    /** @returns {Pairs} */
    #settings() {
      const attributes = [...this.attributes].map(({ name, value }) => [name, value]);
      const query = this.#isPage() ? [...new URLSearchParams(location.search)].filter(([name]) => name.toLowerCase() !== "share-url") : [];
      // A script's change counts for more than the query, which counts for more than what is baked in.
      if (this.#core) return [...query, ...attributes].flat();
      const ownGame = query.some(([name]) => name === "board") ? ["moves", "view", "lesson"] : [];
      return [...attributes.filter(([name]) => !ownGame.includes(name)), ...query].flat();
    }

    /** The model, with any attributes that were just set already applied. */
    #current() {
      this.#configure(this.#attributes.takeRecords());
      return this.#core;
    }

    /** @param {MutationRecord[]} records */
    #configure(records) {
      const changed = records.flatMap(({ attributeName, oldValue }) => {
        const name = String(attributeName);
        // Setting `moves` always returns to that point, so a saved state can be restored twice.
        return name === "moves" || oldValue !== this.getAttribute(name) ? [name] : [];
      });
      if (changed.length > 0) this.#core?.configure(this.#settings(), changed);
    }
  }

  Object.assign(globalThis, { DawsonsKayles: engine(load) });
  customElements.define("dawsons-kayles", DawsonsKaylesElement);
}
