// The mark book: how long a large paste takes, its longest stall, and how soon a large book opens.

import { execFileSync } from "node:child_process";
import { percentile } from "./figures.js";

/** @typedef {{ longestStall: number }} Watched */

/** @param {string} kind */
const codes = (kind) => execFileSync("cargo", ["run", "--quiet", "--profile", "test", "--example", "class_codes", kind], { encoding: "utf8", maxBuffer: 1e8 });

/** Runs in the page: the longest time between two frames. */
function watchStalls() {
  const watched = Object.assign(globalThis, { longestStall: 0 });
  let last = performance.now();
  const look = () => {
    watched.longestStall = Math.max(watched.longestStall, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}

/**
 * It looks in every frame. A locator would look only twice a second.
 * @param {import("@playwright/test").Page} page
 */
const firstRow = (page) => page.waitForFunction(() => document.querySelector("dawsons-kayles")?.shadowRoot?.querySelector(".results tbody tr"));

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} text
 */
async function paste(page, text) {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.locator("[data-control=codes]").focus();
  await page.evaluate(watchStalls);
  const started = performance.now();
  await page.keyboard.press("Control+v");
  await firstRow(page);
  const time = performance.now() - started;
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  return { time, stall: await page.evaluate(() => /** @type {Watched & typeof globalThis} */ (globalThis).longestStall) };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function marking(browser, origin) {
  for (const [kind, count, name] of /** @type {const} */ ([
    ["year", 10_000, "10,000 codes of ten answers from 40 classes"],
    ["crowd", 10_000, "The same from one class"],
    ["games", 300, "300 codes of 40 long games"],
  ])) {
    const text = codes(kind);
    /** @type {number[][]} */
    const [times, stalls, openings] = [[], [], []];
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
      await page.goto(`${origin}/?view=marks`);
      await page.locator("[data-control=keep]").click();
      const { time, stall } = await paste(page, text);
      const started = performance.now();
      await page.reload();
      await firstRow(page);
      openings.push(performance.now() - started);
      const cards = await page.locator(".pages .note").allTextContents();
      const kept = await page.locator(".pages .note > :last-child").allTextContents();
      if (kept.reduce((sum, words) => sum + parseInt(words, 10), 0) !== count) throw new Error(`The book has only ${cards}.`);
      times.push(time);
      stalls.push(stall);
      await page.close();
    }
    console.log(`${name} (${(text.length / 1e6).toFixed(1)} MB): pasted and marked in ${percentile(times, 50)} ms, longest stall ${percentile(stalls, 100)} ms; reloaded and marked in ${percentile(openings, 50)} ms`);
  }
}
