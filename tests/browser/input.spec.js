// Playing by mouse, finger and keyboard.

import { PHONE, awaitReply, button, centre, clickSkittle, expect, finger, gap, keyMove, lit, open, playOut, skittle, state, status, tabTo, test } from "./kit.js";

const GAMES = [
  ["ring-17", "you", "You win!"],
  ["ring-12", "computer", "Computer wins"],
];

function wholeGames(how, prepare) {
  for (const [board, winner, headline] of GAMES) {
    test(`a whole game on ${board} by ${how}`, async ({ page }) => {
      await open(page, `board=${board}&pace=instant`);
      expect(await playOut(page, await prepare(page))).toBe(winner);
      await expect(status(page)).toContainText(headline);
    });
  }
}

test.describe("mouse", () => {
  wholeGames("mouse", (page) => (move) => gap(page, move).click());

  test("pointing lights the pair, and the pair across the top plays", async ({ page }) => {
    await open(page, "opponent=human");
    await gap(page, "17-1").hover();
    await expect(lit(page)).toHaveAttribute("data-places", "17-1");
    await page.mouse.move(0, 0);
    await expect(lit(page)).toHaveCount(0);
    await gap(page, "17-1").click();
    expect((await state(page)).current).toBe("xooooooooooooooox");
  });

  test("one gap pulses until the first move", async ({ page }) => {
    await open(page, "opponent=human");
    await expect(page.locator(".pulse")).toHaveCount(1);
    await page.locator(".pulse").click();
    await expect(page.locator(".pulse")).toHaveCount(0);
  });

  test("no gap pulses on a board whose moves differ", async ({ page }) => {
    await open(page, "board=deal-24&seed=a");
    await expect(page.locator("[data-move]").first()).toBeVisible();
    await expect(page.locator(".pulse")).toHaveCount(0);
  });

  test("every gap of a crowded board is where its button is", async ({ page }) => {
    await open(page, "board=ring-200&opponent=human");
    const moves = ["200-1", "25-26", "50-51", "88-89", "150-151"];
    for (const move of moves) await gap(page, move).click();
    expect((await state(page)).moves).toEqual(moves);
  });

  test("a lone skittle says why nothing happened", async ({ page }) => {
    await open(page, "board=rows-1-5");
    await clickSkittle(page, 1);
    await expect(status(page)).toContainText("Skittle 1 stands alone");
    expect((await state(page)).moves).toEqual([]);
  });

  for (const pace of ["normal", "instant"]) {
    test(`a double click makes one move at ${pace} pace`, async ({ page }) => {
      await open(page, `pace=${pace}`);
      await gap(page, "3-4").dblclick({ delay: 60 });
      await awaitReply(page);
      expect((await state(page)).moves).toHaveLength(2);
    });
  }
});

test.describe("touch", () => {
  test.use(PHONE);
  wholeGames("touch", (page) => (move) => gap(page, move).tap());

  test("a tapped skittle lights its neighbours, and a neighbour plays the pair", async ({ page }) => {
    await open(page, "opponent=human");
    const tap = async (place) => page.touchscreen.tap(...Object.values(await skittle(page, place)));
    await tap(5);
    await tap(1);
    await expect(page.locator(".lit.tapped")).toHaveAttribute("data-places", "1");
    await expect(page.locator(".lit.partner")).toHaveCount(2);
    await tap(17);
    expect((await state(page)).moves).toEqual(["17-1"]);
  });

  test("press previews, sliding after a rest moves it, lifting plays, lifting away cancels", async ({ page }) => {
    await open(page, "opponent=human");
    const touch = await finger(page);
    await touch.press(await centre(gap(page, "3-4")));
    await expect(lit(page)).toHaveAttribute("data-places", "3-4");
    await touch.rest();
    await touch.slide(await centre(gap(page, "5-6")));
    await expect(lit(page)).toHaveAttribute("data-places", "5-6");
    expect((await state(page)).moves).toEqual([]);
    await touch.lift();
    await expect.poll(async () => (await state(page)).moves).toEqual(["5-6"]);

    await touch.press(await centre(gap(page, "10-11")));
    await expect(lit(page)).toHaveCount(1);
    await touch.rest();
    await touch.slide(await centre(page.locator(".board")));
    await touch.lift();
    await expect(lit(page)).toHaveCount(0);
    expect((await state(page)).moves).toEqual(["5-6"]);
  });

  test("small gaps are only selected, and large buttons finish the move", async ({ page }) => {
    await open(page, "board=ring-90&opponent=human");
    await gap(page, "20-21").tap();
    expect((await state(page)).moves).toEqual([]);
    await button(page, "Next move").tap();
    await button(page, "Next move").tap();
    await button(page, "Previous move").tap();
    for (const control of await page.locator(".stepper button").all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await page.locator(".stepper .confirm").tap();
    expect((await state(page)).moves).toEqual(["21-22"]);
  });

  test("the page scrolls from the middle of the board", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 480 });
    await open(page, "analysis=on");
    const touch = await finger(page);
    const middle = await centre(page.locator(".headline"));
    await touch.press(middle);
    await touch.slide({ x: middle.x, y: middle.y - 120 });
    await touch.lift();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    expect((await state(page)).moves).toEqual([]);
  });
});

test.describe("keyboard", () => {
  wholeGames("keyboard", async (page) => {
    await tabTo(page, page.locator("[data-move]"));
    return (move) => keyMove(page, move);
  });

  test("the moves are one tab stop, walked by the arrows", async ({ page }) => {
    await open(page);
    await tabTo(page, page.locator("[data-move]"));
    await page.keyboard.press("ArrowLeft");
    await expect(button(page, "Knock down 11 and 1")).toBeFocused();
    await expect(lit(page)).toHaveAttribute("data-places", "11-1");
    await page.keyboard.press("Tab");
    await expect(button(page, "Fewer places")).toBeFocused();
    await page.keyboard.press("Shift+Tab");
    await expect(gap(page, "11-1")).toBeFocused();
    await page.keyboard.press("Enter");
    await awaitReply(page);
    await expect(page.locator("[data-move]:focus")).toHaveCount(1);
    await page.keyboard.press("Control+z");
    await expect(page.locator("[data-move]")).toHaveCount(11);
    await expect(page.locator("[data-move][tabindex='0']")).toBeFocused();
  });

  test("a screen reader gets the board in words, and each reply and the result", async ({ page }) => {
    await open(page, "board=oxoxooo&pace=instant");
    await expect(page.getByRole("group", { name: "Board" })).toContainText("7 places, with a lone skittle at 3 and a row of 4 from 5 to 1.");
    await button(page, "Knock down 5 and 6").click();
    await expect(page.getByRole("status").first()).toContainText(/Computer wins.*Computer took 7 and 1.*made the last move/);
  });
});
