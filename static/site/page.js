// What every page of site/ does.

import { keepForOffline } from "../offline.js";

const { lang, dataset } = document.documentElement;
const root = new URL(dataset.root ?? "", location.href);
/** Only a host that has served a folder as a page can be asked for another. */
const file = location.pathname.endsWith("/") ? "" : "index.html";

/**
 * The game's page with these settings, in this page's language.
 * @param {string} query
 */
const gameAddress = (query) => new URL(`${file}${query}${lang === "en" ? "" : `&lang=${lang}`}`, root);

/** @param {Record<string, (button: HTMLElement) => unknown>} actions What each button does, by its `data-does`. */
export function setUp(actions) {
  for (const link of document.querySelectorAll("a")) {
    if (link.dataset.link) link.href = gameAddress(link.dataset.link).href;
    if (link.dataset.page) link.href = link.dataset.page + file;
  }
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => actions[button.dataset.does ?? ""](button));
  }
  keepForOffline(root);
}
