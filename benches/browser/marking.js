// A thousand hand-in codes, from the paste to the frame that shows the table.

import { execFileSync } from "node:child_process";
import { percentile } from "./figures.js";

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function marking(browser, origin) {
  const codes = execFileSync("cargo", ["run", "--quiet", "--profile", "test", "--example", "class_codes"], { encoding: "utf8" });
  const times = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage();
    await page.goto(`${origin}/?view=teach`);
    const time = await page.locator(".paste textarea").evaluate(async (/** @type {HTMLTextAreaElement} */ area, text) => {
      const started = performance.now();
      area.value = text;
      area.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - started;
    }, codes);
    if ((await page.locator(".results tbody tr").count()) !== 1000) throw new Error("The codes were not all marked.");
    times.push(time);
    await page.close();
  }
  console.log(`1,000 codes of ten answers, pasted, marked and drawn: median ${percentile(times, 50)} ms, slowest ${percentile(times, 100)} ms`);
}
