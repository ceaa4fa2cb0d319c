// From input to paint on the largest board with a slowed CPU, and the cost of doing nothing.

import { percentile } from "./figures.js";

/** Shows how much of each figure is the machine's and the browser's own. */
const BARE_BUTTON = "data:text/html,<button data-move onclick=this.textContent++>0</button>";

/** Runs in the page. A task queued from an animation frame runs just after that frame is painted. */
function timeInput() {
  /** @type {Record<string, number[]>} */
  const samples = { pointermove: [], pointerup: [], side: [] };
  const time = (/** @type {string} */ kind, /** @type {Event} */ event) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => samples[kind].push(performance.now() - event.timeStamp);
    port2.postMessage(null);
  });
  for (const kind of ["pointermove", "pointerup"]) addEventListener(kind, (event) => time(kind, event), { capture: true });
  addEventListener("pointerup", (event) => {
    const side = document.querySelector("dawsons-kayles")?.shadowRoot?.querySelector(".analysis");
    const observer = new MutationObserver(() => (observer.disconnect(), time("side", event)));
    if (side) observer.observe(side, { subtree: true, childList: true, characterData: true });
  }, { capture: true });
  Object.assign(globalThis, { samples });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<Record<string, number[]>>}
 */
async function pointAndClick(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(timeInput);
  await page.goto(address);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  /** @param {number} turn */
  async function pointAtAMove(turn) {
    const moves = page.locator("[data-move]");
    await moves.first().waitFor();
    const box = await moves.nth((turn * 37) % (await moves.count())).boundingBox();
    if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(60);
  }
  for (let turn = 0; turn < 100; turn++) await pointAtAMove(turn);
  for (let turn = 0; turn < 100; turn++) {
    await pointAtAMove(turn);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(150);
    // Keeps the board nearly full.
    if (turn % 5 === 4) await page.evaluate(() => document.querySelector("dawsons-kayles")?.restart());
  }
  const samples = await page.evaluate(() => Reflect.get(globalThis, "samples"));
  await page.close();
  return samples;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function latency(browser, origin) {
  const game = await pointAndClick(browser, `${origin}/?board=row-199&analysis=on&seed=bench&opponent=easy`);
  const bare = await pointAndClick(browser, BARE_BUTTON);
  const figures = {
    "Pointer move to paint": game.pointermove,
    "Click to paint": game.pointerup,
    "Click to the side panel's paint": game.side,
    "Click to paint on a page with one button": bare.pointerup,
  };
  for (const [name, times] of Object.entries(figures)) {
    console.log(`${name}, CPU slowed 4 times: median ${percentile(times, 50)} ms, 95th percentile ${percentile(times, 95)} ms of ${times.length}`);
  }
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function idleness(browser, origin) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await page.goto(origin);
  // Long enough for the pulse to end, and for the browser's own tidying after a load.
  await page.waitForTimeout(20_000);
  await session.send("Performance.enable");
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const before = await busy();
  await page.waitForTimeout(5000);
  console.log(`Idle for 5 s: ${(((await busy()) - before) * 1000).toFixed(1)} ms of main-thread work, the measuring included`);
  await page.close();
}
