// Analysis, hints, review, set-up and the lock.

import { PHONE, awaitReply, button, centre, element, expect, gap, open, playOut, press, pressAll, state, status, tabTo, test } from "./kit.js";

const BOARD = "board=rows-9-4-1-3";
const winning = (page) => page.locator("[data-winning]").evaluateAll((all) => all.map((one) => one.dataset.move));

test("analysis is off at first, and is revealed a layer at a time", async ({ page }) => {
  await open(page, BOARD);
  const card = page.locator(".analysis");
  await expect(card).toHaveCount(0);
  await button(page, "Analysis").click();
  await expect(card).toContainText("You can win: an N-position");
  await gap(page, "3-4").hover();
  await expect(page.locator(".preview")).toContainText("The row of 9 splits into 2 and 5.");
  await expect(page.locator(".app")).not.toContainText(/grundy|nim|worth|value/i);

  await button(page, "Show more").click();
  await expect(page.locator(".row-marks text")).toHaveText(["A: 0", "B: 2", "C: 1"]);
  await expect(page.locator(".dim")).toHaveAttribute("data-place", "16");
  await expect(page.locator(".app")).not.toContainText(/nim/i);

  await button(page, "Show more").click();
  await expect(card.locator("tr")).toHaveText(["RowSkittlesWorth421", "A90000", "B42010", "C31001", "Nim-sum3011"]);
  await gap(page, "3-4").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".preview")).toContainText(/2 and 3.*1 and 6, worth 0 and 3.*3\s⊕\s2\s⊕\s1 =\s0: a winning move/);
  expect(await winning(page)).toEqual([]);

  await button(page, "Show more").click();
  await expect(page.locator(".stars")).toHaveAttribute("d", /^(M[^M]+){6}$/);
  expect(await winning(page)).toEqual(["2-3", "4-5", "5-6", "7-8", "11-12", "13-14"]);
});

test("a ring has its own explanation, and Why keeps to the layer", async ({ page }) => {
  await open(page, "analysis=values");
  await expect(page.locator(".analysis")).toContainText("Every move in it leaves a row of 9, worth 0. So the ring is worth 1.");
  await open(page, "board=ring-8&moves=1-2,5-6&analysis=outcome");
  await button(page, "Why?").click();
  await expect(page.locator(".why")).toContainText("It found a move that leaves you a P-position.");
});

test.describe("touch", () => {
  test.use(PHONE);
  test("with analysis on, the first tap previews and the second plays", async ({ page }) => {
    await open(page, `${BOARD}&analysis=sum&opponent=human`);
    await gap(page, "6-7").tap();
    await gap(page, "3-4").tap();
    await expect(page.locator(".preview")).toContainText("If you take 3 and 4");
    await expect(page.locator(".preview")).toBeInViewport({ ratio: 1 });
    expect((await state(page)).moves).toEqual([]);
    await gap(page, "3-4").tap();
    expect((await state(page)).moves).toEqual(["3-4"]);
  });
});

test("layout=line draws rows straight and keeps them still, but leaves a ring round", async ({ page }) => {
  await open(page, "board=rows-4-4&layout=line&opponent=human");
  const at = (place) => centre(page.locator(`.skittle[data-place="${place}"]`));
  const [one, four, six] = [await at(1), await at(4), await at(6)];
  expect(four.y).toBeCloseTo(one.y);
  expect(six.x).toBeCloseTo(one.x);
  await gap(page, "2-3").click();
  await expect(page.locator(".fallen")).toHaveCount(2);
  expect(await at(6)).toEqual(six);

  await open(page, "board=ring-200&layout=line&opponent=human");
  await expect(page.locator(".board.round")).toBeVisible();
  await gap(page, "1-2").click();
  for (const move of await page.locator("[data-move]").evaluateAll((all) => all.filter((_, index) => index % 34 === 33).map((one) => one.dataset.move))) {
    await gap(page.locator(".board.line"), move).click();
    expect((await state(page)).moves.at(-1)).toBe(move);
  }
});

test("a hint shows which row, then which move, and gives numbers on request", async ({ page }) => {
  await open(page, "board=rows-5-4");
  await button(page, "Hint").click();
  await expect(page.locator(".lit.hinted")).toHaveAttribute("data-places", "7-10");
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("Knock down 8 and 9. Row A always takes two moves");
  await expect(page.locator(".row-marks text")).toHaveText(["A"]);
  await button(page, "Numbers").click();
  await expect(page.locator(".row-marks text")).toHaveText(["A: 0", "B: 2"]);
  await expect(button(page, "Hint")).toBeDisabled();
  await open(page, "board=rows-4-4");
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("No move wins");
});

test("review shows who was winning, revisits moves, and retries each slip", async ({ page }) => {
  await open(page, "board=rows-4-7&moves=6-7,8-9,1-2,3-4,10-11&opponent=human");
  await expect(page.locator(".strip button")).toHaveText([/Start\sP1/, /1 ✗\sP2/, /2 ✗\sP1/, /3\sP1/, /4\sP1/, /5\sP1/]);
  const finished = await state(page);
  await button(page, /After move 1/).press("Enter");
  await expect(status(page)).toContainText("Player 1 took 6 and 7");
  await expect(page.locator(".skittle")).toHaveCount(9);

  await element(page).evaluate((board) => board.setAttribute("analysis", "on"));
  await button(page, "Try that again").click();
  await expect(page.locator(".say")).toContainText("At move 2");
  await expect(page.locator("[data-winning], .stars, .row-marks text, .analysis")).toHaveCount(0);
  await gap(page, "2-3").click();
  await button(page, "Next").click();
  await expect(page.locator(".say")).toContainText("At move 1");
  await gap(page, "2-3").click();
  await expect(page.locator(".feedback")).toContainText("Not quite");
  await gap(page, "10-11").click();
  await button(page, "Back to the game").click();
  expect(await state(page)).toEqual(finished);
});

test("a board is set up by click, key or notation, then shared or played", async ({ page }) => {
  await open(page, "board=ring-8&pace=instant");
  await pressAll(page, "New game", "Set up a board");
  await button(page, "Skittle at place 5").click();
  await expect(page.locator(".row-marks text")).toHaveText(["A: 1"]);
  await tabTo(page, page.locator(".move"));
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await expect(button(page, "Skittle at place 1")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".analysis")).toContainText("a P-position");
  const notation = page.getByRole("textbox", { name: "Board" });
  await notation.fill("6, x");
  await notation.press("Enter");
  await expect(page.getByRole("alert")).toContainText("“x” is not a whole number");
  await expect(notation).toHaveValue("6, x");
  await notation.fill("6, 3");
  await notation.press("Enter");
  await button(page, "Send").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/board=rows-6-3$/);
  await button(page, "Close").click();
  await button(page, "Play from here").click();
  expect(await playOut(page)).toBe("you");
  await expect(page.locator(".result")).toContainText("The analysis or “Why?” was used.");
});

test("locked leaks no answer", async ({ page }) => {
  const expectSealed = async () => {
    await expect(button(page, /Hint|Analysis|Why|Explore|Set up|Try |Values of|After move/)).toHaveCount(0);
    await expect(page.getByRole("combobox", { name: /Opponent|Analysis/ })).toHaveCount(0);
    await expect(page.locator("[data-winning], .stars, .row-marks text, .dim, .grid, .key, .sum")).toHaveCount(0);
  };
  await open(page, "board=ring-8&analysis=locked&view=table&pace=instant");
  await gap(page, "1-2").click();
  await awaitReply(page);
  await expectSealed();
  await playOut(page);
  await expectSealed();
  expect(await page.locator(".app").innerHTML()).not.toMatch(/winning|could have won|-position|worth|nim/i);
  for (const name of ["Menu", "Settings", "Learn", /Beat the computer/, "Learn", "Practice", "Send"]) {
    await press(page, name);
    await expectSealed();
  }
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/analysis=locked/);
});

test("many rows are paired off by worth, those worth 0 too", async ({ page }) => {
  await open(page, "board=rows-5-9-2-3-7-4-4&analysis=sum");
  await expect(page.locator(".sum tbody tr:has(td)")).toHaveText(["none left2 rows0000", "one left3 rows1001", "none left2 rows2000"]);
  await expect(page.locator(".analysis")).toContainText("Rows of equal worth cancel in pairs.");
});
