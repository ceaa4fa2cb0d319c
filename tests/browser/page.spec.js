// The page around the board: controls, the reply, the end, the address and bad input.

import { awaitReply, button, element, expect, gap, open, playOut, press, pressAll, state, status, test } from "./kit.js";

test("the count changes by buttons, typing and keys, and each can be undone", async ({ page }) => {
  await open(page, "moves=1-2,5-6");
  const count = page.getByLabel("Number of places");
  const expectBoard = (board) => expect.poll(async () => (await state(page)).board).toBe(board);
  await page.keyboard.press("+");
  await expectBoard("ring-18");
  await button(page, "Undo").click();
  expect((await state(page)).moves).toEqual(["1-2", "5-6"]);
  await button(page, "Fewer places").click();
  await expectBoard("ring-16");
  await button(page, "More places").click();
  await expectBoard("ring-17");
  await count.fill("199");
  await count.press("Enter");
  await count.press("ArrowUp");
  await expectBoard("ring-200");
  await expect(button(page, "More places")).toBeDisabled();
  await count.fill("201");
  await count.press("Enter");
  await expect(page.getByRole("alert")).toContainText("2 to 200 places");
  await expectBoard("ring-200");
});

test("a fresh deal has empty places, and a full circle has none", async ({ page }) => {
  await open(page, "board=17");
  await pressAll(page, "New game", "Fresh deal");
  expect((await state(page)).board).toMatch(/^(?=.*x)[ox]{17}$/);
  await pressAll(page, "New game", "Full circle");
  expect((await state(page)).board).toBe("ring-17");
});

test("the computer can start", async ({ page }) => {
  await open(page, "pace=instant");
  await pressAll(page, "New game", "Computer", "Same board");
  await awaitReply(page);
  expect(await state(page)).toMatchObject({ first: "computer", moves: [expect.any(String)] });
});

test("the reply pauses, lights, topples, stays marked and explains itself", async ({ page }) => {
  await page.clock.install();
  await open(page, "board=rows-6-3-2&seed=1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await gap(page, "12-13").click();
  await page.clock.runFor(400);
  await expect(status(page)).toContainText("Computer’s move");
  await expect(page.locator(".lit.reply")).toHaveCount(0);
  await page.clock.runFor(200);
  const reply = await page.locator(".lit.reply").getAttribute("data-places");
  expect((await state(page)).moves).toHaveLength(1);
  await page.clock.resume();
  await expect(page.locator(".last.theirs")).toHaveAttribute("data-places", reply);
  await expect(status(page)).toContainText(`Computer took ${reply.replace("-", " and ")}`);
  await expect(page.locator(".fallen use").first()).toHaveCSS("animation-name", "topple");
  await button(page, "Why?").click();
  await button(page, "Numbers").click();
  await expect(page.locator(".why")).toContainText(/The rows were worth 3 and 1\. It split the 6 into . and ., worth . and ., so the nim-sum is 0\./);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".fallen use").first()).toHaveCSS("animation-name", "none");
});

test("a lost computer says so", async ({ page }) => {
  await open(page, "pace=instant");
  await gap(page, "1-2").click();
  await button(page, "Why?").click();
  await expect(page.locator(".why")).toContainText("no good move, so you can still win");
});

for (const name of ["Undo", "More places"]) {
  test(`${name} during a reply leaves no stale move`, async ({ page }) => {
    await page.clock.install();
    await open(page, "pace=slow");
    await gap(page, "1-2").click();
    await button(page, name).click();
    await page.clock.runFor(10_000);
    expect(await state(page)).toMatchObject({ moves: [], turn: "you" });
  });
}

test("Undo works after the end; Redo, Restart and the move list follow", async ({ page }) => {
  await open(page, "board=row-4&moves=1-2,3-4");
  await press(page, "List of moves");
  await expect(page.locator(".moves li")).toHaveText(["You 1-2", "Computer 3-4"]);
  await button(page, "Undo").click();
  expect(await state(page)).toMatchObject({ moves: [], turn: "you", winner: null });
  await press(page, "Redo");
  expect((await state(page)).winner).toBe("computer");
  await pressAll(page, "New game", "Same board");
  await expect(page.locator(".moves li")).toHaveCount(0);
});

test("the end is kind, and offers the other side and another level", async ({ page }) => {
  await open(page, "board=ring-8&pace=instant");
  await playOut(page);
  await expect(page.locator(".reason")).toContainText("the computer made the last move");
  await expect(page.locator(".result")).not.toContainText("Undos");
  await button(page, /easier opponent/).click();
  await expect(page.getByLabel("Opponent")).toHaveValue("medium");
  await button(page, "Undo").click();
  await button(page, /Swap sides/).click();
  expect(await playOut(page)).toBe("you");
  await button(page, /harder opponent/).click();
  expect(await state(page)).toMatchObject({ board: "ring-8", first: "computer", opponent: "perfect" });
});

test("two people take turns", async ({ page }) => {
  await open(page, "board=ring-4");
  await page.getByLabel("Opponent").selectOption("human");
  await gap(page, "1-2").click();
  await expect(status(page)).toContainText("Player 2’s move");
  await gap(page, "3-4").click();
  await expect(status(page)).toContainText("Player 2 wins");
});

test("the address holds the game, and moves add no history", async ({ page }) => {
  await open(page, "board=deal-24&pace=instant&utm_source=mail");
  const entries = await page.evaluate(() => history.length);
  await page.locator("[data-move]").first().click();
  await awaitReply(page);
  const before = await state(page);
  await page.reload();
  await expect.poll(() => state(page)).toEqual(before);
  expect(page.url()).toContain(`board=${before.board}&moves=${before.moves.join(",")}&`);
  expect(page.url()).toContain("utm_source=mail");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the address catches up after a flood of changes", async ({ page }) => {
  await open(page);
  for (let presses = 0; presses < 120; presses++) await page.keyboard.press("+");
  await expect(page).toHaveURL(/board=ring-131&/);
});

test("About tells the rules and the history, and gives the focus back", async ({ page }) => {
  await open(page);
  await press(page, "About");
  await expect(page.locator(".panel")).toContainText(/last move wins.*1930s.*shifted by one.*Winning Ways.*Fair Game/);
  await button(page, "Close").press("Enter");
  await expect(button(page, "Menu")).toBeFocused();
});

test("the theme follows the system unless it is set", async ({ page }) => {
  const paper = () => page.locator(".app").evaluate((app) => getComputedStyle(app).backgroundColor);
  await open(page);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await paper()).not.toBe(light);
  await open(page, "theme=light");
  expect(await paper()).toBe(light);
});

for (const [width, height] of [[1280, 720], [390, 664]]) {
  test(`status and main controls are in view at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    for (const part of [page.locator(".felt"), button(page, "Undo"), button(page, "New game")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

for (const [query, cause] of [
  ["board=ring-1", /“board”.*2 to 200 places/],
  ["board=ring-201", /“board”.*would have 201/],
  ["board=rows-5-abc", /“board”.*“abc” is not a whole number/],
  ["moves=1-2,5-6,2-3", /“moves”.*move 3.*Place 2 is empty/],
  ["opponent=<img src=x onerror=alert(1)>", /“opponent”.*<img src=x onerror=alert\(1\)>/],
]) {
  test(`${query} gives a message and a playable board`, async ({ page }) => {
    await open(page, query);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    expect(decodeURIComponent(page.url())).toContain(query);
    await gap(page, "10-11").click();
    expect((await state(page)).moves).toContain("10-11");
  });
}

for (const name of ["board", "moves", "seed", "theme"]) {
  test(`a megabyte of ${name} gives a short message and a playable board`, async ({ page }) => {
    await open(page);
    await element(page).evaluate((board, setting) => board.setAttribute(setting, "o".repeat(1 << 20)), name);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^Could not use the setting “${name}”.{20,200}$`));
    await gap(page, "1-2").click();
    expect((await state(page)).moves[0]).toBe("1-2");
  });
}

test("while loading there is a message", async ({ page }) => {
  await page.route("**/page-*.js", () => {});
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.getByText("Loading Dawson’s Kayles")).toBeVisible();
});

test("without WebAssembly there is a message", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("there is a message", async ({ page }) => {
    await page.goto("/");
    for (const language of ["en", "ar"]) await expect(page.locator(`noscript p[lang=${language}]`)).toBeVisible();
  });
});
