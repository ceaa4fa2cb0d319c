// The ladder, and today's puzzle.

import { allReady, test } from "./host.js";
import { PHONE, button, expect, expectAccessible, gap, open, press } from "./kit.js";
import { Pupil } from "./pupil.js";

/** Plays to the end, with winning moves or with losing ones. */
async function play(pupil, wins = true) {
  const { page } = pupil;
  const over = page.locator(".earned, .go-back");
  if (await page.locator(".sides").isVisible()) await pupil.answer(((await pupil.look()).outcome === "N") === wins ? "first" : "second");
  for (;;) {
    await over.or(page.locator("[data-move]")).first().waitFor();
    if (await over.isVisible()) return;
    const { moves, winningMoves } = await pupil.look();
    await pupil.move(moves.find((move) => winningMoves.includes(move) === wins) ?? moves[0]);
  }
}

test("the whole ladder can be won, with one loss and a retry on the way", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "view=puzzles&pace=instant");
  const pupil = new Pupil(page);
  for (let number = 1; number <= 64; number++) {
    await pupil.next();
    expect(await pupil.look()).toMatchObject({ number, outOf: 64 });
    if (number === 6) {
      await play(pupil, false);
      await expect(page.locator(".headline")).toHaveText("Computer wins");
      await button(page, "Go back and retry").click();
    }
    await play(pupil);
    await expect(page.locator(".earned")).toHaveText(number === 6 ? "★★☆" : "★★★");
  }
  await button(page, "All puzzles").click();
  await page.reload();
  await expect(page.getByLabel(/: 3 stars$/)).toHaveCount(63);
  await expect(page.getByLabel("Puzzle 6: 2 stars")).toBeAttached();
});

test("puzzles work by keyboard in a tag, under axe, and store nothing", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles view="puzzles" pace="instant"></dawsons-kayles>`);
  await allReady(page);
  await expectAccessible(page);
  const pupil = new Pupil(page, { keyboard: true });
  await pupil.press(page.locator("summary", { hasText: "Who starts" }));
  await pupil.press(button(page, "Puzzle 42"));
  await play(pupil, false);
  await expect(button(page, "Go back and retry")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await pupil.press(button(page, "Hint"));
  await play(pupil);
  await expect(button(page, "Next puzzle")).toBeFocused();
  await expect(page.locator(".earned")).toHaveText("★☆☆");
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

for (const [timezoneId, date] of [["Pacific/Auckland", "2027-02-01"], ["America/Los_Angeles", "2027-01-31"]]) {
  test.describe(timezoneId, () => {
    test.use({ ...PHONE, timezoneId, permissions: ["clipboard-read", "clipboard-write"] });
    test("today is the device's date, and its result is a line with a link to the same board", async ({ page, site }) => {
      await page.clock.install({ time: "2027-01-31T20:00:00Z" });
      await open(page, "view=puzzles&pace=instant");
      await button(page, /^Today/).tap();
      const pupil = new Pupil(page);
      const { board } = await pupil.look();
      await play(pupil);
      await expect(button(page, "Copy result")).toBeInViewport({ ratio: 1 });
      await button(page, "Copy result").click();
      const line = await page.evaluate(() => navigator.clipboard.readText());
      expect(line).toBe(`Dawson’s Kayles ${date} ★★★ ${site}/?puzzle=${date}`);
      await page.clock.setSystemTime("2031-06-01");
      await open(page, `puzzle=${date}`);
      expect((await pupil.look()).board).toBe(board);
    });
  });
}

test("a page that stays open turns to the new day's puzzle at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 0, 31, 23, 58) });
  await open(page, "puzzle=today");
  await expect(page.locator(".heading")).toContainText("2027-01-31");
  await page.clock.runFor("03:00");
  await expect(page.locator(".heading")).toContainText("2027-02-01");
  await expect(page).toHaveURL(/puzzle=today/);
});

test("stars arrive unless motion is reduced, and there is no sound until it is asked for", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      globalThis.notes++;
      start.call(this, time);
    };
  });
  const notes = () => page.evaluate(() => globalThis.notes);
  await open(page, "puzzle=4");
  await gap(page, "2-3").click();
  const moving = [page.locator(".earned span").first(), page.locator(".confetti i").first()];
  for (const part of moving) await expect(part).not.toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const part of moving) await expect(part).toHaveCSS("animation-name", "none");
  expect(await notes()).toBe(0);
  await press(page, "Settings");
  await page.getByLabel("Sound").selectOption("on");
  for (const name of ["Close", "Replay"]) await press(page, name);
  const before = await notes();
  await gap(page, "2-3").click();
  expect(await notes()).toBeGreaterThan(before);
});

test("an impossible date opens the ladder, and says why", async ({ page }) => {
  await open(page, "puzzle=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("The calendar has no day 2027-02-30");
  await expect(page.locator(".ladder")).toBeVisible();
});
