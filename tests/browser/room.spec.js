// In the classroom: a ready task, the projector, a pupil's screen, and paper.

import { onPaper } from "./checks/print.js";
import { test } from "./host.js";
import { PHONE, awaitReply, button, expect, gap, open, pressAll, scanned } from "./kit.js";
import { Pupil } from "./pupil.js";

test("Teach opens on choices, and a ready task is two taps from its link", async ({ page, site }) => {
  await open(page, "view=teach");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(button(page, "Open the mark book")).toBeInViewport({ ratio: 1 });
  await pressAll(page, /^The copycat/, "Link and QR code");
  expect(await scanned(page)).toBe(`${site}/?task=copying&view=practice`);
  await page.goBack();
  await button(page, "Change it").click();
  await expect(page.getByLabel("Title")).toHaveValue("The copycat");
  await page.goBack();
  await expect(page.locator(".ready-questions li")).toHaveCount(5);
  await page.goBack();
  await expect(page.locator(".teach-home")).toBeVisible();
});

test("a clicker turns a task on the projector, and a reload keeps the place", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "teach=winning");
  await button(page, "Projector").click();
  await gap(page, "1-2").click();
  await expect(page.locator(".lying.fallen")).toHaveCount(2);
  for (let number = 2; number <= 6; number++) {
    await page.keyboard.press("PageDown");
    await expect(page.getByText(`Question ${number} of 6`)).toBeVisible();
    await expect(page.locator(".answer")).toContainText("A clicker");
    await page.locator("[data-move]").first().focus();
    await page.keyboard.press(".");
    await expect(page.locator(".answer")).not.toContainText("A clicker");
    await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
  }
  for (const key of ["PageUp", "Escape"]) await page.keyboard.press(key);
  await page.reload();
  await expect(page.getByText("Question 5 of 6")).toBeVisible();
  await expect(page.locator(".answer")).toContainText("A clicker");
  await button(page, "Close").click();
  await expect(page.locator(".ready-questions")).toBeVisible();
});

test("after a click on a board, a clicker's keys reach the page around a tag", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles pace="slow"></dawsons-kayles>`);
  await page.evaluate(() => addEventListener("keydown", (event) => event.defaultPrevented || (document.title += event.key)));
  await gap(page, "1-2").click();
  await page.keyboard.press("PageDown");
  await awaitReply(page);
  await page.keyboard.press("PageUp");
  await expect(page).toHaveTitle(/PageDownPageUp$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bar across the screen shows how far a pupil has come, and the end says whom to hand in to", async ({ page }) => {
    await open(page, "task=p-and-n&task-class=7B");
    const pupil = new Pupil(page);
    await pupil.work(2);
    await expect(page.locator(".pips [data-pip=done]")).toHaveCount(2);
    expect((await page.locator(".pips").boundingBox()).width).toBeGreaterThan(350);
    await pupil.work(4);
    await expect(page.getByRole("heading", { name: "Hand in to the teacher of 7B" })).toBeInViewport();
  });

  test("a lesson is started again from its middle, but not by a slip of the finger", async ({ page }) => {
    await open(page, "lesson=small-rows");
    await new Pupil(page).work(2);
    await pressAll(page, "Start again", "Keep them");
    await expect(page.getByText("Step 3 of 5")).toBeVisible();
    await pressAll(page, "Start again", "Yes, start clean");
    await page.reload();
    await expect(page.getByText("Step 1 of 5")).toBeVisible();
  });
});

for (const format of ["A4", "Letter"]) {
  test(`a worksheet has the length that is chosen, and nothing under 8 pt, on ${format}`, async ({ page }) => {
    for (const choice of ["level=1", "level=2&kind=move", "level=3&kind=move", "level=3"]) {
      await open(page, `view=practice&${choice}&seed=print&theme=dark`);
      await button(page, "Worksheet").click();
      await expect(page.locator(".key li")).toHaveCount(10);
      expect(await onPaper(page, format), choice).toEqual({ pages: 3, faults: [] });
    }
    await page.getByLabel("How many").selectOption("30");
    await expect(page.locator(".asked li")).toHaveCount(30);
    expect((await onPaper(page, format)).faults).toEqual([]);
  });

  test(`the longest title and the largest boards keep to the page, on ${format}`, async ({ page }) => {
    for (const title of ["W".repeat(100), "WWWW ".repeat(20)]) {
      await open(page, `view=teach&task=${Array(10).fill("move:rows-7-6")}&task-title=${title}`);
      await button(page, "Worksheet").click();
      expect(await onPaper(page, format)).toEqual({ pages: 3, faults: [] });
    }
    await open(page, `view=teach&task=outcome:ring-200,value:row-199,outcome:${"oox".repeat(60)},outcome:rows-2-2-2-2-2-2,side:ring-30`);
    await button(page, "Worksheet").click();
    expect((await onPaper(page, format)).faults).toEqual([]);
  });
}
