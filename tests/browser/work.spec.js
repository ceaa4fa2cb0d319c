// Work is never lost: reloads, closed tabs, Back, Escape, and controls that refuse.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { allReady, test } from "./host.js";
import { awaitReply, button, element, expect, gap, open, press, pressAll, state } from "./kit.js";
import { Pupil } from "./pupil.js";

const question = (page) => element(page).evaluate((board) => board.ready.then(() => board.question));
const entries = (page) => page.evaluate(() => history.length);

test("a set outlives a reload and a closed tab, and its score says which attempt it is", async ({ page, context }) => {
  await open(page, "view=practice&kind=outcome&seed=a");
  const answer = async (tab, count) => {
    for (let done = 0; done < count; done++) {
      await new Pupil(tab).solve();
      await new Pupil(tab).next();
    }
  };
  await answer(page, 3);
  await page.reload();
  expect((await question(page)).number).toBe(4);
  await page.close();
  const later = await context.newPage();
  await open(later);
  for (const name of ["Learn", "Practice"]) await press(later, name);
  await button(later, "Start this set again").click();
  expect((await question(later)).number).toBe(4);
  await button(later, "Yes, start again").click();
  await answer(later, 10);
  await later.reload();
  await expect(later.locator(".panel")).toContainText(/You scored 10 out of 10.*Attempt 2\./);
});

test("Back leaves a dialog, a lesson and a view, and keeps the game as it is now", async ({ page }) => {
  await open(page, "opponent=human");
  await gap(page, "1-2").click();
  for (const name of ["Learn", /copycat/, "Settings"]) await press(page, name);
  await page.reload();
  for (const heading of ["Settings", "The copycat", "Learn to win"]) {
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await element(page).evaluate((board) => board.state.moves.length === 1 && board.play("5-6"));
    await page.goBack();
  }
  await expect(page.locator(".skittle")).toHaveCount(13);
  await expect(page).toHaveURL(/moves=1-2,5-6&.*ending=normal$/);
  await page.goForward();
  await expect(page.locator(".lessons")).toBeVisible();
});

test("a dialog that was closed is not come back to", async ({ page }) => {
  await open(page);
  await press(page, "Explore");
  const before = await entries(page);
  for (let times = 0; times < 3; times++) {
    for (const name of ["Send", "About", "Close"]) await press(page, name);
    await expect.poll(() => page.evaluate(() => history.state.location.cover)).toBeNull();
  }
  expect(await entries(page)).toBe(before + 1);
  await page.goBack();
  await expect(page.locator(".felt")).toBeVisible();
});

test("a tag and a frame add no history", async ({ page, host, script, site }) => {
  await host.show(`${script}<dawsons-kayles controls="full"></dawsons-kayles><iframe title="Game" src="${site}/" width="900" height="700"></iframe>`);
  const before = await entries(page);
  for (const scope of [page, page.frameLocator("iframe")]) {
    for (const name of ["Learn", /copycat/, "Menu", "Settings", "Close"]) await button(scope, name).click();
  }
  expect(await entries(page)).toBe(before);
});

test("Escape closes a dialog, and the focus goes back to what opened it", async ({ page }) => {
  await open(page, "view=practice");
  for (const [name, opener] of [["Settings", "Menu"], ["Send", "Send"], ["About", "Menu"], ["Worksheet", "Worksheet"]]) {
    await press(page, name);
    await button(page, "Close").focus();
    await page.keyboard.press("Escape");
    await expect(page.locator(".question")).toBeVisible();
    await expect(button(page, opener)).toBeFocused();
  }
});

test("a mangled link is read, and rewritten clean", async ({ page }) => {
  await open(page, "view=practice&amp;analysis=locked#seed=quiz1");
  await expect(page).toHaveURL(/seed=quiz1&.*&view=practice&repeats=none&analysis=locked$/);
  await expect(page.locator(".question")).toBeVisible();
  await expect(button(page, "Worksheet")).toHaveCount(0);
  await open(page);
  await page.evaluate(() => (location.hash = "board=ring-9"));
  await expect(page.locator(".skittle")).toHaveCount(9);
});

test("an invented rule outlives a reload", async ({ page }) => {
  await open(page);
  await press(page, "Invent a rule");
  const box = page.getByRole("checkbox", { name: /^Knock down 3/ }).first();
  await box.check();
  await page.reload();
  await expect(box).toBeChecked();
  await expect(page.locator(".main")).toContainText("0.071");
});

test("a save that fails is said once", async ({ page }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => { throw new DOMException("full"); }));
  await open(page, "pace=instant");
  await gap(page, "1-2").click();
  await awaitReply(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open(page, "kind=outcome");
  await new Pupil(page).solve();
  await expect(page.getByRole("alert")).toContainText("would not save your work");
  await button(page, "Dismiss").click();
  await new Pupil(page).next();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const refusesAddress of [false, true]) {
  test(`the single file keeps its game over a reload${refusesAddress ? ", even where its address cannot change" : ""}`, async ({ page }) => {
    await page.addInitScript((refuses) => {
      const replace = history.replaceState.bind(history);
      history.replaceState = (data, title, url) => {
        if (url && refuses) throw new DOMException("refused");
        replace(data, title, url);
      };
    }, refusesAddress);
    await page.goto(pathToFileURL(resolve("dist/dawsons-kayles.html")).href);
    await allReady(page);
    await pressAll(page, "New game", "Fresh deal");
    await page.locator("[data-move]").first().click();
    await awaitReply(page);
    const before = await state(page);
    await page.reload();
    await allReady(page);
    expect(await state(page)).toEqual(before);
  });
}

test("a refused change leaves its control showing what is in force", async ({ page }) => {
  await open(page, "board=ring-200&moves=1-2,5-6");
  const size = page.getByLabel("Number of places");
  await size.click();
  await page.mouse.wheel(0, 300);
  for (const [typed, cause] of [["500", "would have 500"], ["500", "would have 500"], ["6 4", "more than one number"]]) {
    await size.clear();
    await size.pressSequentially(typed);
    await size.press("Enter");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(size).toHaveValue("200");
  }
  await press(page, "Settings");
  await page.getByLabel("Ending").selectOption("misere");
  await expect(page.getByLabel("Ending")).toHaveValue("normal");
  expect((await state(page)).moves).toEqual(["1-2", "5-6"]);

  await open(page, "code=.6");
  const code = page.getByRole("textbox", { name: "Code" });
  await code.fill("0.9");
  await code.blur();
  await expect(code).toHaveValue("0.6");
});

test("on a locked link the rules stay when the computer's start is undone", async ({ page }) => {
  await open(page, "analysis=locked&pace=instant");
  await pressAll(page, "New game", "Computer", "Same board");
  await awaitReply(page);
  await button(page, "Undo").click();
  await expect(page.getByText("The last move wins").filter({ visible: true })).toBeInViewport({ ratio: 1 });
});

test("Back leaves a second try for the game, and not the site", async ({ page }) => {
  await open(page, "board=row-4&moves=1-2,3-4");
  await press(page, "Try again from the move that lost it");
  await expect(page.locator(".question")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".result")).toBeVisible();
  await press(page, "Try again from the move that lost it");
  await press(page, "Back to the game");
  await expect(page.locator(".result")).toBeVisible();
  await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(0);
});
