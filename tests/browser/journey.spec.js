// A child's first visits, on a phone.

import { PHONE, button, element, expect, gap, open, playOut, press, pressAll, state, status, test, winningMoves } from "./kit.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

test("the first screen has eight controls besides the board and the tabs", async ({ page }) => {
  await open(page);
  const controls = page.locator(":is(button, input, select, a):not(.move, .views *):visible");
  const names = await controls.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
  expect(names).toEqual(["Send", "Menu", "Fewer places", "Number of places", "More places", "Undo", "Hint", "New game"]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
});

test("a loss, a second try, a win, and the next ring on the next visit", async ({ page }) => {
  await open(page, "board=11&moves=1-2,4-5,6-7,9-10&pace=instant");
  const retry = button(page, "Try again from the move that lost it");
  await expect(retry).toBeInViewport({ ratio: 1 });
  await retry.tap();
  const { current } = await element(page).evaluate((board) => board.question);
  await gap(page, (await winningMoves(page, current))[0]).click();
  await press(page, "Play on from here");
  expect(await playOut(page)).toBe("you");
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "burst");
  await expect(page.locator(".journey .done")).toHaveText(["11"]);
  await expect(page.locator("[data-next]")).toBeInViewport({ ratio: 1 });
  await page.locator("[data-next]").click();
  expect(await state(page)).toMatchObject({ board: "ring-17", moves: [] });
  await open(page);
  expect((await state(page)).board).toBe("ring-17");
});

test("a win is cheered as it comes, and not when its board is opened again", async ({ page }) => {
  await open(page, "board=row-2");
  await gap(page, "1-2").click();
  await expect(page.locator(".confetti")).toHaveCount(1);
  for (const comeBack of [() => pressAll(page, "Learn", "Play"), () => page.reload()]) {
    await comeBack();
    await expect(status(page)).toContainText("You win!");
    await expect(page.locator(".confetti")).toHaveCount(0);
  }
});

test("a friend who is sent a move sees it, and whose turn it is", async ({ page, browser }) => {
  await open(page);
  await pressAll(page, "New game", "Two players", "Same board");
  await gap(page, "3-4").click();
  await pressAll(page, "Send this move", "Send link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(status(friend)).toHaveText("Your move, Player 2Player 1 took 3 and 4");
  await expect(friend.locator(".last")).toHaveAttribute("data-places", "3-4");
  await friend.close();
});

test("the focus is on the next puzzle's board, and then on its place in the ladder", async ({ page }) => {
  await open(page, "puzzle=4");
  await gap(page, "2-3").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page.locator(".heading")).toContainText("Puzzle 5");
  await expect(page.locator("[data-move]:focus")).toHaveCount(1);
  await open(page, "puzzle=60");
  await button(page, "All puzzles").press("Enter");
  await expect(button(page, "Puzzle 60")).toBeFocused();
  await expect(button(page, "Puzzle 60")).toBeInViewport({ ratio: 1 });
});

test("Escape gives the focus back from the menu, New game and a second try", async ({ page }) => {
  await open(page, "board=row-4&moves=1-2,3-4");
  for (const [opener, inside] of [["Menu", "About"], ["New game", "Same board"], [/^Try again/, "Back to the game"]]) {
    await button(page, opener).press("Enter");
    await button(page, inside).press("Escape");
    await expect(button(page, opener)).toBeFocused();
  }
});
