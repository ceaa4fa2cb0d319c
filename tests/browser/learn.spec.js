// Lessons and practice.

import { PHONE, TRANSLATIONS, button, change, expect, expectAccessible, open, press, test } from "./kit.js";
import { LESSONS, Pupil } from "./pupil.js";

/** What is out of sight, or spills from its share of the screen. */
function faultsIn(question) {
  const box = (selector) => question.querySelector(selector).getBoundingClientRect();
  const spills = (inner, outer) => [...question.querySelectorAll(inner)].some((one) => {
    const [{ top, bottom, left, right }, room] = [one.getBoundingClientRect(), box(outer)];
    return top < room.top - 1 || bottom > room.bottom + 1 || left < room.left - 1 || right > room.right + 1;
  });
  const faults = {
    scrolls: document.documentElement.scrollHeight > innerHeight,
    question: spills(".say span", ".say"),
    picture: spills(".picture :is(.board, .pieces, .graph, .box)", ".picture"),
    feedback: spills(".response :is(p, button)", ".response"),
    small: box(".picture").height < innerHeight * 0.38,
  };
  return Object.keys(faults).filter((name) => faults[name]).map((name) => `${name} in “${question.querySelector(".say").textContent}”`);
}

/** Goes wrong at every step that it can, and holds each screen on the way to one screenful in each language. */
async function finishLesson(page, pupil, languages) {
  async function expectToFit() {
    for (const lang of languages) {
      await change(page, { lang });
      expect.soft(await page.locator(".question").evaluate(faultsIn), lang).toEqual([]);
    }
  }
  const { afterSlip } = pupil;
  pupil.afterSlip = () => afterSlip.call(pupil).then(expectToFit);
  let slips = 0;
  for (;;) {
    const { number, outOf } = await pupil.look();
    await expectToFit();
    // A slip in the three deals goes back to the first.
    slips += await pupil.solve(number === 1 || !page.url().includes("lesson=challenge"));
    await expectToFit();
    if (number === outOf) return slips;
    await pupil.next();
    await expect(page.locator(".feedback")).toHaveCount(0);
  }
}

for (const [how, use, query, languages] of [
  ["touch", PHONE, "", [...TRANSLATIONS, "en"]],
  ["keyboard", { viewport: { width: 1024, height: 768 } }, "&theme=projector", ["en"]],
]) {
  test.describe(`by ${how}`, () => {
    test.use({ ...use, contextOptions: { reducedMotion: "reduce" } });
    for (const [index, lesson] of LESSONS.entries()) {
      test(`lesson ${lesson} fits the screen, and can be finished with wrong answers on the way`, async ({ page }) => {
        await open(page, `lesson=${lesson}&seed=class&pace=instant${query}`);
        expect(await finishLesson(page, new Pupil(page, { [how]: true }), languages)).toBeGreaterThan(0);
        await open(page, "view=learn");
        await expect(page.locator(".lessons .lineup")).toHaveCount(LESSONS.length);
        await expect(page.locator(".lessons button").nth(index)).toContainText("✓");
        await expect(button(page, /✓/)).toHaveCount(1);
      });
    }
  });
}

test("a ring stays above the boxes that show its value", async ({ page }) => {
  await open(page, "task=value:ring-7&controls=minimal");
  await new Pupil(page).answer("1");
  const [ring, boxes] = [await page.locator(".round").boundingBox(), await page.locator(".boxes").boundingBox()];
  expect(ring.y + ring.height).toBeLessThanOrEqual(boxes.y);
});

test("the focus follows a lesson, forward and back", async ({ page }) => {
  await open(page, "pace=instant");
  const pupil = new Pupil(page, { keyboard: true });
  await pupil.press(button(page, "Learn"));
  await pupil.press(button(page, "3. P and N"));
  await expect(page.getByRole("heading", { name: "P and N" })).toBeFocused();
  await pupil.solve();
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await pupil.press(button(page, "Previous step"));
  expect((await pupil.look()).number).toBe(1);
  await pupil.next();
  expect((await pupil.look()).number).toBe(2);
});

test("a screen reader gets each picture in words", async ({ page }) => {
  await open(page, "lesson=p-and-n");
  for (const name of ["I lose", "Next"]) await press(page, name);
  await expect(page.getByRole("list", { name: "Game graph" })).toContainText("From a row of 3 (to be labelled), moves lead to: no move left (P).");
  await open(page, "lesson=mex");
  await button(page, "Knock down 1 and 2").click();
  await expect(button(page, "Box 0: no move left")).toBeVisible();
  await expect(button(page, "Box 1: empty")).toBeVisible();
  await open(page, "lesson=nim-sum");
  for (const name of ["The 1 of row A", "The 1 of row B"]) await press(page, name);
  await expect(page.getByRole("img", { name: "The 1 of row B, crossed out" })).toBeVisible();
  await expectAccessible(page);
});

test("practice shows its working in the lessons' pictures, and a locked set has only what a pupil needs", async ({ page }) => {
  for (const [query, picture] of [["kind=outcome", ".graph"], ["kind=value", ".boxes"], ["kind=outcome&level=2", ".pieces"]]) {
    await open(page, `${query}&seed=secret&analysis=locked`);
    await expect(page.locator(picture)).toHaveCount(0);
    await new Pupil(page).solve(true);
    await expect(page.locator(picture)).toBeVisible();
    await expect(page.locator(".main :is(select, button)")).toHaveText(["Next", "Next pupil"]);
    await expect(page.locator(".main")).not.toContainText(/seed|secret|set \d/i);
  }
});

for (const level of [1, 2, 3]) {
  test(`a set at level ${level} ends in a score`, async ({ page }) => {
    await open(page, `view=practice&level=${level}&seed=class&pace=instant`);
    const pupil = new Pupil(page, { keyboard: level === 1 });
    for (let question = 1; question <= 10; question++) {
      await expect(page.getByRole("heading", { name: `Question ${question} of 10` })).toBeVisible();
      await pupil.solve(question <= 3);
      await pupil.press(button(page, question < 10 ? "Next" : "See your score"));
    }
    await expect(page.getByRole("heading", { name: "You scored 7 out of 10" })).toBeVisible();
    await pupil.press(button(page, "Ten more"));
    await expect(page).toHaveURL(/set=2/);
    await expect(page.getByRole("heading", { name: "Question 1 of 10" })).toBeVisible();
  });
}

test("one link gives a class the same set", async ({ page, browser }) => {
  await open(page, "view=practice&level=2");
  await press(page, "Send");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const other = await browser.newPage();
  await other.goto(link);
  await button(page, "Close").click();
  const questions = async (from) => {
    await button(from, "Worksheet").click();
    return from.locator(".asked").textContent();
  };
  expect(await questions(other)).toBe(await questions(page));
  await other.close();
});
