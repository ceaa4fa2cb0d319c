// Lanes in every look, and a move as it is seen.

import { PHONE, element, expect, gap, open, state, test } from "./kit.js";

const LOOKS = [["theme=light", {}], ["theme=dark", {}], ["theme=projector", {}], ["theme=paper", {}], ["theme=auto", { forcedColors: "active" }], ["theme=dark", { media: "print" }]];

test("a lane can be seen in every theme, in forced colours and on paper", async ({ page }) => {
  for (const [theme, media] of LOOKS) {
    await page.emulateMedia({ forcedColors: "none", media: "screen", reducedMotion: "reduce", ...media });
    for (const board of ["board=2", "board=ring-200", "board=rows-5-3&layout=line"]) {
      await open(page, `${board}&${theme}&controls=none`);
      const shown = await page.locator(".board").screenshot();
      await page.locator(".lanes").evaluate((lanes) => lanes.remove());
      expect(shown.equals(await page.locator(".board").screenshot()), `${board} ${theme} ${JSON.stringify(media)}`).toBe(false);
    }
  }
});

test("an author's colour for the lane is on screen and in a saved picture, with the ball and the fallen", async ({ page }) => {
  await open(page, "board=12&moves=3-4&opponent=human");
  await element(page).evaluate((board) => board.style.setProperty("--kayles-lane", "#123456"));
  await expect(page.locator(".floor .lane")).toHaveCSS("stroke", "rgb(18, 52, 86)");
  const svg = await element(page).evaluate(async (board) => (await board.picture("svg")).text());
  expect(svg.match(/stroke="#123456"/g)).toHaveLength(1);
  expect(svg).toContain("<circle");
});

test("graphs, worksheets and the ladder draw lanes too", async ({ page }) => {
  await open(page, "table=graph&board=rows-2-3");
  expect((await page.locator(".graph .lane").first().getAttribute("d")).match(/M/g)).toHaveLength(2);
  await open(page, "view=puzzles");
  await expect(page.locator(".thumbnail .lane")).toHaveCount(64);
  await open(page, "view=practice");
  await page.getByRole("button", { name: "Worksheet" }).click();
  await expect(page.locator(".sheet .lane")).toHaveCount(16);
});

test("a move rolls, topples and breaks its lane in a third of a second, and holds nothing up", async ({ page }) => {
  await open(page, "board=17&opponent=human");
  const running = () => page.locator(".last-move").evaluate((layer) => layer.getAnimations({ subtree: true }).map((it) => `${it.animationName} ${it.effect.getTiming().duration}`).sort());
  // With the page's animations frozen, the first move is still under way when the second is made.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await gap(page, "1-2").click();
  expect(await running()).toEqual(["break 340", "roll 340", "topple 340", "topple 340"]);
  await gap(page, "9-10").click();
  expect((await state(page)).moves).toEqual(["1-2", "9-10"]);
  expect((await page.locator(".floor .lane").getAttribute("d")).match(/M/g)).toHaveLength(2);
  await expect(page.locator(".lying")).toHaveCount(4);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await gap(page, "4-5").click();
  expect(await running()).toEqual([]);
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 740, height: 340 } });

  test("a broad finger picks any gap of a ring of 60, and plays none", async ({ page }) => {
    await open(page, "board=ring-60");
    const session = await page.context().newCDPSession(page);
    for (let place = 1; place < 60; place += 2) {
      const { x, y, width, height } = await gap(page, `${place}-${place + 1}`).boundingBox();
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2, radiusX: 14, radiusY: 14 }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect(page.locator(".confirm")).toHaveText(`Knock down ${place} and ${place + 1}`);
    }
    expect((await state(page)).moves).toEqual([]);
  });
});
