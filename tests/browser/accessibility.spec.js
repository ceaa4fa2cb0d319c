// axe on every kind of screen, wide and narrow, light and dark.

import { expect, expectAccessible, open, press, test } from "./kit.js";

const SCREENS = [
  ["", []],
  ["board=ring-200&moves=1-2,5-6&pace=warp", ["Why?"]],
  ["board=ring-4&moves=1-2,3-4", []],
  ["", ["About"]],
  ["", ["Settings"]],
  ["", ["Share"]],
  ["board=rows-6-1-4-9&analysis=on&layout=line", ["Hint", "Hint"]],
  ["board=deal-200&analysis=on", []],
  ["analysis=outcome", ["Set up a board"]],
  ["board=row-4&moves=1-2,3-4", ["Try that again"]],
  ["view=learn", []],
  ["lesson=p-and-n", []],
  ["lesson=mex", ["1"]],
  ["view=practice&level=3&seed=a", ["Values of rows"]],
  ["view=practice&seed=a", ["Worksheet"]],
  ["view=table&n=9", ["34 to a line"]],
  ["view=table&table=blank", ["Row of 2: ?", "Check"]],
  ["game=kayles&ending=misere&analysis=on", []],
  ["view=table&ending=misere&n=7", []],
  ["view=table&table=octal", []],
  ["theme=projector&analysis=on&board=rows-6-4", []],
];

for (const width of [1280, 320]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`no violation at ${width} px in ${colorScheme}`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 720 });
      await page.emulateMedia({ colorScheme });
      for (const [query, clicks] of SCREENS) {
        await test.step(`${query} ${clicks}`, async () => {
          await open(page, query);
          for (const name of clicks) await press(page, name);
          await expectAccessible(page);
        });
      }
    });
  }
}

test("in forced colours no text takes the colour of its background", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  for (const query of ["", "view=table", "view=learn"]) {
    await open(page, query);
    const hidden = await page.locator(".app").evaluate((app) => {
      const paper = getComputedStyle(app).backgroundColor;
      return [...app.querySelectorAll("button, b")].filter((one) => getComputedStyle(one).color === paper).map((one) => one.textContent);
    });
    expect(hidden).toEqual([]);
  }
});
