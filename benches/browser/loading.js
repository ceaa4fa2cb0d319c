// Size, and time until the board can be played on a slow network.

import { serve } from "../../scripts/serve.js";
import { percentile } from "./figures.js";

/** Runs in the page before anything else. */
function watch() {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  const seen = customElements.whenDefined("dawsons-kayles").then(async () => {
    await document.querySelector("dawsons-kayles")?.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const playable = performance.now();
    const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.toJSON().encodedBodySize ?? 0), 0);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { playable, bytes, shift };
  });
  Object.assign(globalThis, { seen });
}

/** @param {import("@playwright/test").Browser} browser */
export async function loading(browser) {
  for (const compresses of [true, false]) {
    const { server, origin } = await serve("dist", 0, compresses);
    const runs = [];
    for (let run = 0; run < 9; run++) {
      const page = await browser.newPage();
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", { offline: false, latency: 100, downloadThroughput: 500_000, uploadThroughput: 500_000 });
      await page.addInitScript(watch);
      await page.goto(origin);
      runs.push(await page.evaluate(() => Reflect.get(globalThis, "seen")));
      await page.close();
    }
    server.close();
    const times = runs.map(({ playable }) => playable);
    console.log(`From a host that compresses ${compresses ? "text" : "nothing"}: ${runs[0].bytes} bytes until the first move`);
    console.log(`Playable at 4 Mbit/s and 100 ms: median ${percentile(times, 50)} ms, slowest ${percentile(times, 100)} ms of 9 cold loads`);
    console.log(`Largest layout shift: ${Math.max(...runs.map(({ shift }) => shift))}`);
  }
}
