// A move and its reply as a GIF. The page's clock and its animations are stepped, so a slow machine drops no frame.

import sharp from "sharp";

const FRAME_MS = 40;
const MOVE_MS = 360;
/** The computer waits this long before it lights its move, and again before it plays it. */
const PAUSE_MS = 500;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 * @param {string} path
 */
export async function animateMove(browser, origin, path) {
  const page = await browser.newPage({ viewport: { width: 440, height: 600 } });
  await page.clock.install();
  await page.goto(`${origin}/?board=ring-15&seed=readme&controls=minimal`);
  const [board, gap] = [page.locator(".board"), page.locator('[data-move="1-2"]')];
  await gap.waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });

  /** @type {{ picture: Buffer, ms: number }[]} */
  const frames = [];
  const hold = async (/** @type {number} */ ms) => frames.push({ picture: await board.screenshot(), ms });
  async function film() {
    for (let time = 0; time <= MOVE_MS; time += FRAME_MS) {
      await board.evaluate((shown, now) => shown.getAnimations({ subtree: true }).forEach((it) => (it.currentTime = now)), time);
      await hold(time < MOVE_MS ? FRAME_MS : 2 * PAUSE_MS);
    }
  }

  await hold(2 * PAUSE_MS);
  await gap.hover();
  await hold(PAUSE_MS);
  await gap.click();
  await film();
  await page.clock.runFor(PAUSE_MS);
  await hold(PAUSE_MS);
  await page.clock.runFor(PAUSE_MS);
  await film();
  await hold(2 * PAUSE_MS);
  const delay = frames.map(({ ms }) => ms);
  await sharp(frames.map(({ picture }) => picture), { join: { animated: true } }).gif({ delay, dither: 0 }).toFile(path);
}
