// What a move costs the main thread, and the cost of doing nothing.

import { percentile } from "./figures.js";

/** @import { Browser, Page } from "@playwright/test" */

const CIRCLES = Array.from({ length: 17 }, (_, place) => `<circle data-move cx="9" cy="2" r="1" transform="rotate(${(place * 360) / 17} 9 9)"/>`);
const HIDE_TWO = "for (const one of this.children) one.style.opacity = one === event.target || one === event.target.nextSibling ? 0 : 1";
/** A click hides two circles of a ring. It shows how much of each figure is the machine's and the browser's own. */
const BARE_PAGE = `data:text/html,<svg viewBox="0 0 18 18" width="600" onclick="${HIDE_TWO}">${CIRCLES.join("")}</svg>`;

const MOVES = 100;

/**
 * @param {Page} page
 * @returns {Promise<(names: string[]) => Promise<number>>} Milliseconds of CPU time so far.
 */
async function cpuClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async (names) => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.filter(({ name }) => names.includes(name)).reduce((sum, { value }) => sum + value * 1000, 0);
  };
}

/**
 * Times each click, with all that follows from it.
 * @param {Browser} browser
 * @param {string} address
 */
async function timeMoves(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  const clock = await cpuClock(page);
  const spent = () => clock(["ScriptDuration", "RecalcStyleDuration", "LayoutDuration"]);
  await page.goto(address);
  const moves = page.locator("[data-move]");
  const times = [];
  for (let turn = 0; turn < MOVES; turn++) {
    await moves.first().waitFor();
    const box = await moves.nth((turn * 37) % (await moves.count())).boundingBox();
    if (box) await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(60);
    const before = await spent();
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(150);
    times.push((await spent()) - before);
    // Keeps the board nearly full.
    if (turn % 2 === 1) await page.evaluate(() => document.querySelector("dawsons-kayles")?.restart());
  }
  await page.close();
  return times;
}

/**
 * @param {Browser} browser
 * @param {string} origin
 */
export async function moves(browser, origin) {
  const pages = {
    "A bare SVG page": BARE_PAGE,
    "17 places": `${origin}/?opponent=human`,
    "200 places, analysis on": `${origin}/?board=row-199&analysis=on&opponent=human`,
    "200 places, analysis on, a click and the computer's reply": `${origin}/?board=row-199&analysis=on&seed=bench&pace=instant`,
  };
  for (const [name, address] of Object.entries(pages)) {
    const times = await timeMoves(browser, address);
    console.log(`${name}: median ${percentile(times, 50, 1)} ms, 95th percentile ${percentile(times, 95, 1)} ms of CPU over ${MOVES} clicks`);
  }
}

/**
 * @param {Browser} browser
 * @param {string} origin
 */
export async function idleness(browser, origin) {
  const page = await browser.newPage();
  await page.goto(origin);
  // Long enough for the pulse to end, and for the browser's own tidying after a load.
  await page.waitForTimeout(20_000);
  const clock = await cpuClock(page);
  const before = await clock(["TaskDuration"]);
  await page.waitForTimeout(5000);
  console.log(`Idle for 5 s: ${((await clock(["TaskDuration"])) - before).toFixed(1)} ms of main-thread work, the measuring included`);
  await page.close();
}
