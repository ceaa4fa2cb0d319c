// What is shown when the WebAssembly cannot draw: it failed to start, or it panicked.

import { singleFileLink } from "./downloads.js";

/** @import { State } from "../npm/dawsons-kayles.js" */

const OF_THE_GAME = ["board", "moves", "first", "opponent", "seed", "game", "ending"];
const PASSED_ON = ["analysis", "lang"];

/** @param {(string | Node)[]} parts */
export function notice(...parts) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.dir = "auto";
  message.style.cssText = "padding:2em 1em;font-family:system-ui,sans-serif;text-align:center";
  message.append(...parts.flatMap((part) => [part, " "]));
  return message;
}

/**
 * A link that brings a game back. With no page to link to, it is the single file.
 * @param {string} label
 * @param {State} state
 * @param {string[][]} attributes
 * @param {string | null} page
 */
export function restoringLink(label, state, attributes, page) {
  const game = Object.entries(state).filter(([name]) => OF_THE_GAME.includes(name));
  const pinned = [...attributes.filter(([name]) => PASSED_ON.includes(name)), ...game].map(([name, value]) => [name, String(value)]);
  const link = document.createElement("a");
  if (page && /^(https?|file):/i.test(page)) {
    const address = new URL(page);
    address.hash = "";
    // In this order, so that the link does not end in its seed.
    for (const [name, value] of pinned) {
      address.searchParams.delete(name);
      address.searchParams.append(name, value);
    }
    link.href = address.href;
  } else {
    const escaped = pinned.map(([name, value]) => ` ${name}="${value.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`);
    singleFileLink(escaped.join("")).then((file) => Object.assign(link, file));
  }
  link.textContent = label;
  return link;
}
