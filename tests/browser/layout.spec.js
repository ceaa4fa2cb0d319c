// The longest words on the smallest screens. screens.spec.js checks every screen at every size.

import { PHONE, TRANSLATIONS, button, change, expect, open, show, test } from "./kit.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long reason stays clear of the board in every language", async ({ page }) => {
    await show(page, ["board=ring-17&moves=1-2,7-8,3-4,14-15", ["Why?"]]);
    for (const language of ["en", ...TRANSLATIONS]) {
      await change(page, { lang: language });
      const [words, board] = [await page.locator(".why p").boundingBox(), await page.locator(".board").boundingBox()];
      expect.soft(words.y + words.height, language).toBeLessThanOrEqual(board.y);
    }
  });

  test("the longest title leaves Menu on its line", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, "ending=misere");
    const [title, menu] = [await page.locator(".title").boundingBox(), await button(page, "Menu").boundingBox()];
    expect(menu.x).toBeGreaterThan(title.x + title.width);
  });
});
