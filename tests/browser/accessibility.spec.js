// axe on every kind of screen, wide and narrow, light and dark.

import { button, expectAccessible, open, test } from "./kit.js";

const SCREENS = [
  ["", []],
  ["board=ring-200&moves=1-2,5-6&pace=warp", ["Why?"]],
  ["board=ring-4&moves=1-2,3-4", []],
  ["", ["About"]],
  ["", ["Settings"]],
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
          for (const name of clicks) await button(page, name).click();
          await expectAccessible(page);
        });
      }
    });
  }
}
