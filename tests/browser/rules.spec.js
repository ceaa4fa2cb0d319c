// Inventing a rule, and playing it.

import { PHONE, button, centre, expect, gap, keyMove, lit, open, playOut, press, state, status, tabTo, test } from "./kit.js";

/** The boxes to tick once those for two are cleared, and what they make. */
const INVENTIONS = [
  { boxes: ["1: a whole row", "1: from an end", "1: from the middle", "3: from the middle"], game: "0.704", says: "1 skittle from anywhere, or 3 neighbours from the middle" },
  { boxes: ["1: a whole row", "1: from an end", "3: a whole row", "3: from an end"], game: "{1,3}", says: "1 or 3 neighbours from an end" },
  { boxes: ["2: from the middle", "4: from an end", "4: from the middle"], game: "0.0406", says: "2 neighbours from the middle of a row, or 4 neighbours from anywhere in a longer row" },
];
const box = (page, name) => page.getByRole("checkbox", { name: `Knock down ${name}` });

async function inventAndWin(page, { boxes, game, says }, { use, makeMove }) {
  await open(page, "board=deal-21&seed=rule&pace=instant");
  await press(page, "Invent a rule");
  for (const name of ["2: a whole row", "2: from an end", "2: from the middle"]) await use(box(page, name));
  await expect(button(page, "Play this rule")).toBeDisabled();
  for (const name of boxes) await use(box(page, name));
  await expect(page.locator(".invented")).toContainText(says);
  await use(button(page, "Play this rule"));
  expect((await state(page)).game).toBe(game);
  await expect(page.locator(".app")).toContainText(says);
  expect(await playOut(page, makeMove)).toBe("you");
  await page.reload();
  await expect.poll(() => state(page)).toMatchObject({ game, winner: "you" });
}

for (const invention of INVENTIONS) {
  test(`${invention.game} is invented and won by keyboard`, ({ page }) =>
    inventAndWin(page, invention, {
      async use(control) {
        await tabTo(page, control);
        await page.keyboard.press("Space");
      },
      async makeMove(move) {
        await tabTo(page, page.locator("[data-move]"));
        await keyMove(page, move);
      },
    }));

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${invention.game} is invented and won by touch`, ({ page }) =>
      inventAndWin(page, invention, {
        use: (control) => control.tap(),
        async makeMove(move) {
          const [{ x, y }, [first, last = first]] = [await centre(gap(page, move)), move.split("-")];
          // Long enough that it is not the second half of a double tap.
          await page.waitForTimeout(400);
          await page.touchscreen.tap(x, y);
          if (await page.locator(".how-many").isVisible()) await button(page, new RegExp(`^${((last - first + 21) % 21) + 1}:`)).tap();
          else if (await page.locator(".confirm").isVisible()) await page.locator(".confirm").tap();
        },
      }));
  });
}

test("a click on a spot with several moves asks how many, and lights each", async ({ page }) => {
  await open(page, "game=0.707&board=row-7&opponent=human");
  const { x, y } = await centre(gap(page, "4"));
  await page.mouse.click(x, y);
  await expect(status(page)).toContainText("Knock down how many?");
  await page.keyboard.press("Escape");
  await expect(page.locator(".how-many")).toHaveCount(0);
  await page.mouse.click(x, y);
  await button(page, /^3:/).hover();
  await expect(lit(page)).toHaveCount(1);
  await button(page, /^3:/).click();
  expect((await state(page)).moves).toEqual(["3-5"]);
});

test("a famous rule is chosen by name, and goes into a task", async ({ page }) => {
  await open(page, "view=teach&task=outcome:row-5");
  await press(page, "Invent a rule");
  await button(page, "Treblecross").click();
  await button(page, "Use this rule").click();
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("0.007");
});

test("the analysis says how soon the game can be won", async ({ page }) => {
  await open(page, "board=row-4&analysis=on");
  await expect(page.locator(".app")).toContainText("You can win in 1 move.");
  await open(page, "board=ring-59&analysis=on");
  const moves = await page.evaluate(() => DawsonsKayles.remoteness("ring-59"));
  await expect(page.locator(".app")).toContainText(`The computer can win in ${moves / 2} moves.`);
});
