// For a language with a script of its own: no English is left, and notation keeps its order.

import { readFileSync } from "node:fs";
import { expect } from "../kit.js";

const LATIN_WORDS = readFileSync("tests/latin-words.txt", "utf8").replace(/^.*\n/, "").split(/\s+/);

/** All that is read or heard, but for the names of languages and what is there to be copied. */
function wordsIn(app) {
  const words = [document.title];
  for (const one of app.querySelectorAll("*:not(textarea, option[lang])")) {
    words.push(...["aria-label", "aria-valuetext", "placeholder", "title", "alt"].map((name) => one.getAttribute(name) ?? ""));
    words.push(...[...one.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    words.push(...["::before", "::after"].map((part) => getComputedStyle(one, part).content.match(/"(.*)"/)?.[1] ?? ""));
  }
  return words;
}

/** Each sum and each move on screen whose first character is not to the left of its last. */
function turnedRoundIn(app) {
  const found = [];
  const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // An argument in a sum has invisible marks around it.
    for (const { 0: notation, index } of text.data.matchAll(/\w+(?:(?:[-,:]|\p{Cf}*\s[⊕=+]\s\p{Cf}*)\w+)+/gu)) {
      const [first, last] = [index, index + notation.length - 1].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect();
      });
      if (first.width > 0 && first.top === last.top) found.push([notation, first.left > last.left]);
    }
  }
  return found;
}

/** Latin words that are in `typed` may stay. Returns how many sums and moves it looked at. */
export async function expectTranslated(page, where, typed = "") {
  const app = page.locator(".app").first();
  const latin = (await app.evaluate(wordsIn)).join(" ").match(/[a-z]{2,}/gi) ?? [];
  expect.soft(latin.filter((word) => !LATIN_WORDS.includes(word) && !typed.includes(word)), where).toEqual([]);
  const found = await app.evaluate(turnedRoundIn);
  expect.soft(found.filter(([, isTurned]) => isTurned), where).toEqual([]);
  return found.length;
}
