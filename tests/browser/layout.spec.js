// The longest words on the smallest screens. screens.spec.js checks every screen at every size.

import { Pupil } from "./pupil.js";
import { PHONE, TRANSLATIONS, button, change, expect, open, press, show, test } from "./kit.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long reason fits between the board and the bar in every language", async ({ page }) => {
    await show(page, ["board=ring-17&moves=1-2,7-8,3-4,14-15", ["Why?"]]);
    for (const language of ["en", ...TRANSLATIONS]) {
      await change(page, { lang: language });
      const [words, board] = [await page.locator(".why p").boundingBox(), await page.locator(".board").boundingBox()];
      expect.soft(words.y, language).toBeGreaterThanOrEqual(board.y + board.height);
      expect.soft(words.y + words.height, language).toBeLessThanOrEqual((await page.locator(".bar").boundingBox()).y);
    }
  });

  test("the longest title leaves Menu on its line", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, "ending=misere");
    const [title, menu] = [await page.locator(".title").boundingBox(), await button(page, "Menu").boundingBox()];
    expect(menu.x).toBeGreaterThan(title.x + title.width);
  });
});

/** The parts that reach outside their frame, or make it scroll. */
const outside = (frame, parts) =>
  frame.evaluate((outer, selector) => {
    const room = outer.getBoundingClientRect();
    const spills = (box) => box.left < room.left - 1 || box.right > room.right + 1 || box.top < room.top - 1 || box.bottom > room.bottom + 1;
    return [...outer.querySelectorAll(selector)].filter((one) => spills(one.getBoundingClientRect())).map((one) => one.textContent);
  }, parts);

for (const [width, height] of [[320, 568], [390, 664], [740, 300], [1280, 720]]) {
  test(`mex boxes, the strip of values and graphs are whole at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "level=3&kind=value&seed=a");
    for (let question = 1; question <= 10; question++) {
      await page.locator('[data-answer="0"]').click();
      if (question === 1) await press(page, "Values of rows");
      expect(await outside(page.locator(".value-strip"), "p"), `strip ${question}`).toEqual([]);
      expect(await outside(page.locator(".picture"), ".box, .board"), `picture ${question}`).toEqual([]);
      for (const box of await page.locator(".inside").all()) expect(await outside(box, "*"), `box ${question}`).toEqual([]);
      await page.locator("[data-next]").click();
    }
    for (const board of ["row-9", "ring-17", "rows-6-4-3"]) {
      await open(page, `table=graph&board=${board}`);
      expect(await outside(page.locator(".any-graph"), ".position"), board).toEqual([]);
    }
  });
}

test("on a phone held sideways the answers are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 300 });
  for (const query of ["lesson=p-and-n", "lesson=sums", "lesson=ring", "level=3&kind=value&seed=a", "kind=side&seed=a", "task=outcome:ring-9"]) {
    await open(page, query);
    for (const lang of ["en", "de", "uk"]) {
      await change(page, { lang });
      await expect(page.locator("[data-answer]").last(), `${query} ${lang}`).toBeInViewport({ ratio: 1 });
    }
  }
});

for (const [width, height] of [[320, 480], [390, 664], [740, 340]]) {
  test(`a verdict, and a question before a loss of work, come clear of the tabs at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [screen, selector] of [
      [["lesson=sums", [/^P:/]], ".response"],
      [["view=marks", ["Delete the mark book"]], ".clearing"],
      [["task=outcome:row-5&controls=full", [/^P:/, "See your score", "Next pupil"]], ".clearing"],
      [["", ["Settings", /^Forget/]], ".clearing"],
    ]) {
      await show(page, screen);
      const [shown, tabs] = [await page.locator(selector).boundingBox(), await page.locator(".views").boundingBox()];
      expect.soft(shown.y + shown.height, screen[0]).toBeLessThanOrEqual(width < height ? tabs.y : height);
    }
  });
}

test("a projector shows every move of a row of 9, and the whole table", async ({ page }) => {
  await open(page, "view=table&n=9&theme=projector");
  expect(await outside(page.locator(".scroller"), "tr")).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
});

test("in Arabic, answers about a board run the way that it does", async ({ page }) => {
  await open(page, "lesson=find-the-move&pace=instant");
  const pupil = new Pupil(page);
  for (let step = 2; step <= 4; step++) {
    await pupil.solve();
    await page.locator("[data-next]").click();
    await change(page, { lang: "ar" });
    const lefts = await page.locator(".answers button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
    expect(lefts.length, `step ${step}`).toBeGreaterThan(1);
    expect(lefts, `step ${step}`).toEqual(lefts.toSorted((a, b) => a - b));
    await change(page, { lang: "en" });
  }
});
