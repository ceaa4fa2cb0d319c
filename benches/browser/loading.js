// Size, and time until the board can be played on a slow network.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { percentile } from "./figures.js";

/** Runs in the page before anything else. */
function watch() {
  const seen = { shift: 0, playable: 0 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  customElements.whenDefined("dawsons-kayles").then(async () => {
    await document.querySelector("dawsons-kayles")?.ready;
    requestAnimationFrame(() => setTimeout(() => (seen.playable = performance.now())));
  });
  Object.assign(globalThis, { seen });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function loading(browser, origin) {
  const bytes = ["index.html", "dawsons-kayles.js"].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  console.log(`Everything that the page loads: ${bytes} bytes gzipped`);
  const runs = [];
  for (let run = 0; run < 9; run++) {
    const page = await browser.newPage();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 100, downloadThroughput: 500_000, uploadThroughput: 500_000 });
    await page.addInitScript(watch);
    await page.goto(origin);
    await page.waitForTimeout(2000);
    runs.push(await page.evaluate(() => Reflect.get(globalThis, "seen")));
    await page.close();
  }
  const times = runs.map(({ playable }) => playable || Infinity);
  console.log(`Playable at 4 Mbit/s and 100 ms: median ${percentile(times, 50)} ms, slowest ${percentile(times, 100)} ms of 9 cold loads`);
  console.log(`Largest layout shift: ${Math.max(...runs.map(({ shift }) => shift))}`);
}
