// axe on every kind of screen, wide and narrow, light and dark.

import { expect, expectAccessible, open, press, test } from "./kit.js";
import { SCREENS } from "./screens.js";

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
