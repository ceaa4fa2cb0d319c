// Defines <dawsons-kayles> and the global DawsonsKayles. All game logic is in the WebAssembly.

/** @import { Core, Emit, Pairs, Parts, Wasm } from "./wasm.js" */

/** @param {Parts} parts */
export function install({ wasm, packed, styles, singleFile }) {
  /** @type {Promise<Wasm> | undefined} */
  let loading;
  /** @type {CSSStyleSheet | undefined} */
  let sheet;

  async function unpack() {
    if (typeof WebAssembly !== "object") {
      throw new Error("This game needs WebAssembly, which this browser has turned off or does not have.");
    }
    if (typeof DecompressionStream !== "function") {
      throw new Error("This game needs a newer browser: Safari 16.4, Chrome 111, Firefox 113 or later.");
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

  /** One instance serves every board on the page. */
  const load = () => (loading ??= unpack());
  const entropy = () => String(Math.random());

  /**
   * The model keeps this function, so it holds the element weakly, or neither could be collected.
   * @param {WeakRef<HTMLElement>} element
   * @returns {Emit}
   */
  const emitter = (element) => (name, detail) => {
    const target = element.deref();
    target?.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: !target.hasAttribute("data-preview") }));
  };

  /** @param {string} attributes Already escaped. */
  function download(attributes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([singleFile(attributes)], { type: "text/html" }));
    link.download = "dawsons-kayles.html";
    link.click();
    // Safari asks before it saves, and needs the address until then.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** @param {IntersectionObserverEntry} entry */
  const isInView = (entry) => entry.intersectionRect.height > 0 && (entry.intersectionRatio >= 0.4 || entry.intersectionRect.height > 150);

  class DawsonsKaylesElement extends HTMLElement {
    /** @type {Core | undefined} */
    #core;
    #isMounted = false;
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
      return this.#current()?.state() ?? null;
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
        if (this.isConnected || !this.#isMounted) return;
        this.#isMounted = false;
        this.#viewport.disconnect();
        this.#core?.unmount();
      });
    }

    #mount() {
      if (!this.isConnected || this.#isMounted) return;
      this.#isMounted = true;
      if (!sheet) {
        sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
      }
      this.#root.adoptedStyleSheets = [sheet];
      this.#attributes.observe(this, { attributeOldValue: true });
      this.#core ??= new wasm.Core(this.#settings(), this.#isPage(), entropy(), emitter(new WeakRef(this)));
      this.#core.mount(this.#root, this.#drawn, download);
      this.#viewport.observe(this);
    }

    /** @param {Error} error */
    #fail(error) {
      const message = document.createElement("p");
      message.setAttribute("role", "alert");
      message.style.cssText = "padding:2em 1em;font-family:system-ui,sans-serif;text-align:center";
      message.textContent = error.message;
      this.#root.replaceChildren(...(this.#isPage() ? [] : [document.createElement("slot")]), message);
      this.#failed(error);
    }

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

  /**
   * @param {Record<string, unknown> | null | undefined} options
   * @returns {Pairs}
   */
  function pairs(options) {
    if (typeof (options ?? {}) !== "object") throw new Error("The options must be an object.");
    return ["game", "ending", "seed"].flatMap((name) => [name, String(options?.[name] ?? "")]);
  }

  Object.assign(globalThis, {
    DawsonsKayles: {
      /** @type {(board: unknown, options?: Record<string, unknown>) => Promise<object>} */
      analyze: async (board, options) => (await load()).analyze(String(board), pairs(options), entropy()),
      /** @type {(length: unknown, options?: Record<string, unknown>) => Promise<number>} */
      grundy: async (length, options) => (await load()).grundy(length, pairs(options)),
    },
  });
  customElements.define("dawsons-kayles", DawsonsKaylesElement);
}
