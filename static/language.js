// Which language a board is to speak.

import { messages } from "built";

/**
 * The language that we have for a tag such as `es`, `es-MX` or `ES_mx`.
 * @param {string | null | undefined} tag
 */
export function known(tag) {
  const whole = tag?.trim().replace("_", "-").toLowerCase() ?? "";
  const find = (/** @type {string} */ wanted) => Object.keys(messages).find((code) => code.toLowerCase() === wanted);
  return find(whole) ?? find(whole.split(/[^a-z]/)[0]);
}

/**
 * For a board with no `lang` of its own: the browser's if it has the document to itself, and otherwise the nearest.
 * @param {Element} board
 */
export function languageAround(board) {
  return (board.hasAttribute("data-page") ? navigator.languages.find(known) : nearest(board)) ?? "en";
}

/**
 * An element, and the host of each shadow root that it is inside.
 * @param {Element} element
 * @returns {Element[]}
 */
export function withHosts(element) {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

/** @param {Element} board */
function nearest(board) {
  const marked = withHosts(board).map((element) => element.closest("[lang]"));
  return marked.find(Boolean)?.getAttribute("lang");
}

/**
 * What the model would choose, for words that are said without it.
 * @param {Element} board
 */
export function languageOf(board) {
  if (!board.hasAttribute("data-page")) return languageAround(board);
  const baked = board.getAttribute("lang");
  // A package heeds neither its address nor storage.
  if (board.hasAttribute("data-course")) return baked || languageAround(board);
  return new URLSearchParams(location.search).get("lang") || baked || stored() || languageAround(board);
}

/** The language that a page of ours opens in. */
export function pageLanguage() {
  const board = document.querySelector("dawsons-kayles");
  return (board && known(languageOf(board))) ?? "en";
}

function stored() {
  try {
    return localStorage.getItem("dawsons-kayles")?.match(/^lang=(.+)$/m)?.[1];
  } catch {
    // A sandboxed frame has no storage.
    return undefined;
  }
}
