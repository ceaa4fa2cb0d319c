// Fixtures and helpers for the browser tests. Every test fails on a console error.

import { readFileSync, readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import jsQR from "jsqr";
import { serve } from "../../scripts/serve.js";

export { expect };

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const { server, origin } = await serve("dist", 0);
      await use(origin);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  consoleErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** As the browser's own setting does. It lasts through navigation. */
export async function setFontSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.enable");
  await session.send("Page.setFontSizes", { fontSizes: { standard } });
}

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const TRANSLATIONS = readdirSync("locales").filter((code) => code !== "en");

export const element = (page) => page.locator("dawsons-kayles").first();
export const state = (page) => element(page).evaluate((board) => board.state);
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const gap = (scope, move) => scope.locator(`[data-move="${move}"]`);
export const status = (scope) => scope.locator(".status");
export const lit = (scope) => scope.locator(".lit.pair");

export async function open(page, query = "") {
  await page.goto(`/?${query}`);
  await element(page).evaluate((board) => board.ready);
}

/** Presses a button, opening the menu first if the button is in it. */
export async function press(page, name) {
  const wanted = button(page, name).first();
  if (!(await wanted.isVisible())) {
    await button(page, "Menu").click();
    // One that is not there is still on its way, after a search.
    if (!(await button(page.locator(".main-menu"), name).isVisible())) await page.keyboard.press("Escape");
  }
  await wanted.click();
}

export async function pressAll(page, ...names) {
  for (const name of names) await press(page, name);
}

/** Opens a screen. Buttons are pressed by their English names. */
export async function show(page, [query, clicks]) {
  await open(page, query);
  await pressAll(page, ...clicks);
}

/** Changes settings of the screen that is showing, and waits until it is laid out. */
export const change = (page, settings) =>
  element(page).evaluate(async (board, wanted) => {
    for (const pair of Object.entries(wanted)) board.setAttribute(...pair);
    // A language may have to be loaded.
    do await new Promise(requestAnimationFrame);
    while (wanted.lang && board.shadowRoot.querySelector(".app").lang !== wanted.lang);
  }, settings);

/** Presses a button, and returns the file that it saves. */
export async function saved(page, name, scope = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(scope, name).click()]);
  return readFileSync(await file.path());
}

/** What a camera reads from the QR code on screen. */
export async function scanned(page) {
  const picture = (await page.locator(".qr").screenshot()).toString("base64");
  const pixels = await page.evaluate(async (png) => {
    const canvas = new OffscreenCanvas(400, 400).getContext("2d");
    canvas.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0, 400, 400);
    return [...canvas.getImageData(0, 0, 400, 400).data];
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels), 400, 400).data;
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const skittle = (scope, place) => centre(scope.locator(`.skittle[data-place="${place}"]`));

export async function clickSkittle(page, place) {
  const { x, y } = await skittle(page, place);
  await page.mouse.click(x, y);
}

export async function awaitReply(page) {
  await expect.poll(async () => (await state(page)).turn, { intervals: [20, 50, 100] }).not.toBe("computer");
}

export const winningMoves = (page, board, options) =>
  page.evaluate(async (call) => (await DawsonsKayles.analyze(...call)).winningMoves, [board, options]);

/** Plays to the end, with a winning move whenever there is one, and returns the winner. */
export async function playOut(page, makeMove = (move) => gap(page, move).click()) {
  for (;;) {
    await awaitReply(page);
    const { current, winner, game, ending, moves } = await state(page);
    if (winner) return winner;
    const [winning] = await winningMoves(page, current, { game, ending });
    await makeMove(winning ?? (await page.locator("[data-move]").first().getAttribute("data-move")));
    expect((await state(page)).moves.length).toBeGreaterThan(moves.length);
  }
}

export async function tabTo(page, locator) {
  await expect(locator.first()).toBeVisible();
  for (let presses = 0; presses < 150; presses++) {
    if (await locator.evaluateAll((all) => all.some((one) => one.matches(":focus")))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${locator}`);
}

/** Walks to a move with the arrow keys and plays it. Focus must already be on the board. */
export async function keyMove(page, move) {
  const focused = page.locator("[data-move]:focus");
  for (let presses = 0; presses < 400 && (await focused.getAttribute("data-move")) !== move; presses++) {
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Enter");
}

/** A real finger, which Playwright's own `tap` cannot hold down or slide. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  // The finger keeps its own time, so that a busy machine cannot turn a swipe into a rest.
  let seconds = Date.now() / 1000;
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (seconds += 0.016) });
  let at;
  return {
    press: (point) => send("touchStart", [(at = point)]),
    rest: () => (seconds += 0.35),
    async slide(to) {
      const from = at;
      for (let step = 1; step <= 8; step++) {
        at = { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 };
        await send("touchMove", [at]);
      }
    },
    lift: () => send("touchEnd", []),
    async tap(point) {
      await send("touchStart", [point]);
      await send("touchEnd", []);
    },
  };
}

export async function expectAccessible(page, where) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => "axe" in globalThis)) continue;
    await frame.evaluate(`${axe.source};axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] })`);
  }
  const faults = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    return document.documentElement.scrollWidth > innerWidth ? [...found, "the page scrolls sideways"] : found;
  });
  expect(faults, where).toEqual([]);
}
