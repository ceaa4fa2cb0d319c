// <dawsons-kayles>. All game logic is in the WebAssembly.

import { Core } from "#wasm";
import { download } from "./downloads.js";
import { languageAround, languageOf, withHosts } from "./language.js";
import { entropy, load, loadLanguage, rescues, styles } from "./loader.js";
import { notice, restoringLink } from "./notices.js";
import { PICTURED, picture } from "./picture.js";
import { schedule } from "./scheduler.js";
import { sound } from "./sound.js";
import { Failure, say } from "./words.js";

/** @import { Hooks } from "#wasm" */
/** @import { State } from "../npm/dawsons-kayles.js" */

/**
 * A constructed stylesheet belongs to one document.
 * @type {WeakMap<Document, CSSStyleSheet>}
 */
const sheets = new WeakMap();

/** @param {Document} owner */
function sheetFor(owner) {
  let sheet = sheets.get(owner);
  if (!sheet && owner.defaultView) {
    sheets.set(owner, (sheet = new owner.defaultView.CSSStyleSheet()));
    sheet.replaceSync(styles);
  }
  return sheet ? [sheet] : [];
}

/** A tag that is being measured gets this much of any search that it waits for. */
const MOST_SLICES_TO_MEASURE = 20;

/** @param {IntersectionObserverEntry} entry */
const isInView = (entry) => entry.intersectionRect.height > 0 && (entry.intersectionRatio >= 0.4 || entry.intersectionRect.height > 150);

export class DawsonsKaylesElement extends HTMLElement {
  /** @type {Core | undefined} */
  #core;
  /**
   * Kept out here, where a panic cannot take it.
   * @type {State | null}
   */
  #lastState = null;
  #root = this.attachShadow({ mode: "open" });
  #attributes = new MutationObserver((records) => this.#configure(records));
  /** An article may change its language without a reload. */
  #languages = new MutationObserver(() => this.#followLanguage());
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
  #mounting = { step: () => (this.#mount(), true), isUrgent: () => this.#isOnScreen() };
  #thinking = { step: () => this.#core?.work() ?? true, isUrgent: () => this.#isOnScreen() };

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
    return this.#current()?.state() ?? this.#lastState;
  }

  get question() {
    return this.#current()?.question() ?? null;
  }

  /** @param {string} move */
  play(move) {
    const core = this.#current();
    if (!core) throw new Error(say("call_not_ready"));
    try {
      core.play(String(move));
    } catch (error) {
      // The move was good, and the panic has a message of its own.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    }
  }

  undo() {
    this.#current()?.undo();
  }

  restart() {
    this.#current()?.restart();
  }

  /** @returns {Promise<Blob>} */
  async picture(format = "svg") {
    await this.#ready;
    this.#current();
    const preview = this.#root.querySelector("[data-preview]");
    return preview instanceof DawsonsKaylesElement ? preview.picture(format) : picture(this.#root, format);
  }

  connectedCallback() {
    if (this.#core) this.#root.adoptedStyleSheets = sheetFor(this.ownerDocument);
    this.#followLanguage();
    load().then(() => schedule(this.#mounting), (failure) => this.#fail(failure));
  }

  disconnectedCallback() {
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected || !rescues.delete(this.#rescue)) return;
      this.#viewport.disconnect();
      this.#languages.disconnect();
      this.#core?.unmount();
    });
  }

  /**
   * The model keeps these, so they hold the element weakly, or neither could be collected.
   * @param {WeakRef<DawsonsKaylesElement>} weak
   * @returns {Hooks}
   */
  static #hooks(weak) {
    /** @type {(use: (element: DawsonsKaylesElement) => unknown) => void} */
    const withElement = (use) => [weak.deref()].forEach((element) => element && use(element));
    return {
      emit: (name, detail) =>
        withElement((element) => element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: !element.hasAttribute("data-preview") }))),
      keep: (state) => withElement((element) => (element.#lastState = state)),
      needsTime: () => withElement((element) => schedule(element.#thinking)),
      download: (file, values) =>
        withElement((element) => download(file, values, (format) => element.picture(format)).catch(() => element.#core?.downloadFailed())),
      loadLanguage: (code) =>
        withElement((element) => loadLanguage(code).finally(() => element.#core?.languageAnswered(code)).catch(() => {})),
      measure: (attributes, width) => {
        const element = weak.deref();
        return element ? element.#measure(attributes, width) : { height: 0, hasPicture: false };
      },
      sound,
    };
  }

  #mount() {
    if (!this.isConnected || rescues.has(this.#rescue)) return;
    rescues.add(this.#rescue);
    this.#root.adoptedStyleSheets = sheetFor(this.ownerDocument);
    this.#attributes.observe(this, { attributeOldValue: true });
    this.#core ??= new Core(this.#settings(), this.#home(), entropy(), languageAround(this), DawsonsKaylesElement.#hooks(new WeakRef(this)));
    this.#core.mount(this.#root);
    this.#viewport.observe(this);
    this.#followLanguage();
    this.#drawn();
  }

  /**
   * Draws another tag out of sight, for the builder to learn its height.
   * @param {string[][]} attributes
   * @param {number} width
   */
  #measure(attributes, width) {
    const trial = new DawsonsKaylesElement();
    for (const [name, value] of [...attributes, ["data-preview", ""]]) trial.setAttribute(name, value);
    trial.style.cssText = `position:fixed;visibility:hidden;max-width:none;width:${width}px`;
    this.#root.append(trial);
    trial.#mount();
    for (let slices = 0; slices < MOST_SLICES_TO_MEASURE && trial.#core?.work() === false; ) slices++;
    const found = { height: Math.ceil(trial.getBoundingClientRect().height), hasPicture: trial.#root.querySelector(PICTURED) !== null };
    trial.remove();
    return found;
  }

  /** @param {Failure} failure */
  #fail(failure) {
    const fallback = this.#isPage() ? [] : [document.createElement("slot")];
    this.#root.replaceChildren(...fallback, notice(say(failure.key, languageOf(this)), String(failure.cause ?? "")));
    this.#failed(failure);
  }

  #rescue = () => {
    this.#core = undefined;
    const page = this.#isPage() ? location.href : this.getAttribute("share-url");
    const language = languageOf(this);
    const parts = this.#lastState
      ? [say("startup_sorry", language), restoringLink(say("startup_carry_on", language), this.#lastState, this.#settings(), page)]
      : [say("startup_panicked", language)];
    this.#root.replaceChildren(notice(...parts));
    this.#failed(new Failure("startup_panicked"));
  };

  #isPage() {
    return this.hasAttribute("data-page");
  }

  #home() {
    if (this.hasAttribute("data-course")) return "course";
    return this.#isPage() ? "page" : "tag";
  }

  #followLanguage() {
    this.#languages.disconnect();
    if (!this.#core) return;
    for (const element of withHosts(this)) this.#languages.observe(element.getRootNode(), { attributeFilter: ["lang"], subtree: true });
    this.#core.setLanguageAround(languageAround(this));
  }

  #isOnScreen() {
    const { top, bottom } = this.getBoundingClientRect();
    return bottom >= 0 && top <= innerHeight;
  }

  #settings() {
    return [...this.attributes].map(({ name, value }) => [name, value]);
  }

  /** The model, with any attributes that were just set already applied. */
  #current() {
    this.#configure(this.#attributes.takeRecords());
    return this.#core;
  }

  /** @param {MutationRecord[]} records */
  #configure(records) {
    // Setting `moves` always returns to that point, with all that is set beside it. So a saved state
    // can be restored twice, whatever has been changed on screen since.
    const restores = records.some(({ attributeName }) => attributeName === "moves");
    const changed = records
      .filter(({ attributeName, oldValue }) => restores || oldValue !== this.getAttribute(String(attributeName)))
      .map(({ attributeName }) => String(attributeName));
    if (changed.length > 0) this.#core?.configure(this.#settings(), changed);
  }
}
