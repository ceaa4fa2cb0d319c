// Lessons and practice.

import { button, expect, open, press, test } from "./kit.js";
import { LESSONS, Pupil } from "./pupil.js";

async function finishLesson(page, pupil) {
  let slipped = false;
  for (;;) {
    slipped = (await pupil.solve(true)) || slipped;
    await expect(page.locator(".then")).toBeInViewport();
    await expect(page.locator(".response button")).toBeInViewport();
    if (!(await button(page, "Next").isVisible())) return slipped;
    await pupil.press(button(page, "Next"));
    await expect(page.locator(".feedback")).toHaveCount(0);
  }
}

for (const [index, lesson] of LESSONS.entries()) {
  test(`lesson ${lesson} can be finished, with a wrong answer on the way`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await open(page, `view=learn&lesson=${lesson}&pace=instant`);
    expect(await finishLesson(page, new Pupil(page))).toBe(true);
    await open(page, "view=learn");
    await expect(page.locator(".lessons button")).toHaveCount(LESSONS.length);
    await expect(button(page, /✓/)).toHaveText(new RegExp(`^${index + 1}\\. `));
  });
}

test("a lesson works by keyboard, and focus follows it", async ({ page }) => {
  await open(page, "pace=instant");
  const pupil = new Pupil(page, { keyboard: true });
  await pupil.press(button(page, "Learn"));
  await pupil.press(button(page, "3. P and N"));
  await expect(page.getByRole("heading", { name: "P and N" })).toBeFocused();
  await finishLesson(page, pupil);
  await expect(button(page, /Next lesson/)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/view=learn&lesson=mirror/);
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
  await press(page, "Share");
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
