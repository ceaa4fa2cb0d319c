// The table, the projector, Send and stored data.

import { button, expect, gap, open, press, pressAll, scanned, state, tabTo, test } from "./kit.js";
import { LESSONS, Pupil } from "./pupil.js";

const numbers = (locator) => locator.evaluateAll((all) => all.map((one) => Number(one.closest("button").value)));

test("the table marks P-positions and exceptions, and shows the period", async ({ page }) => {
  await open(page, "view=table");
  expect((await numbers(page.locator(".grid .P"))).slice(0, 6)).toEqual([0, 1, 5, 9, 15, 21]);
  expect(await numbers(page.locator(".exception"))).toEqual([0, 15, 17, 32, 35, 52]);
  await button(page, "34 to a line").click();
  const [above, below] = [await button(page, /^row of 60:/).boundingBox(), await button(page, /^row of 94:/).boundingBox()];
  expect(below.x).toBe(above.x);
  await expect(page.getByRole("img", { name: /Plot/ })).toBeVisible();
  await page.getByText("Why does a finite check").click();
  await expect(page.getByText("each row from 53 to 141")).toBeVisible();
  await button(page, "Rings").click();
  expect((await numbers(page.locator(".grid .N"))).slice(0, 6)).toEqual([2, 3, 7, 11, 17, 23]);
});

test("choosing a row by keyboard shows its moves and mex, and plays it", async ({ page }) => {
  await open(page, "view=table&n=15");
  await tabTo(page, page.locator(".grid button"));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".options tbody tr")).toHaveText(["row of 42", "rows of 1 and 30 ⊕ 1 = 1", "rows of 2 and 21 ⊕ 1 = 0"]);
  await expect(page.locator(".chosen")).toContainText("The smallest number missing is 3.");
  await page.getByLabel("Look up a length").fill(String(86 + 34 * 10 ** 12));
  await page.keyboard.press("Enter");
  await expect(page.locator(".values")).toContainText(/is worth 9.*a row of 86/);
  await button(page, /^row of 6:/).click();
  await button(page, "Play this row").press("Enter");
  await expect(gap(page, "1-2")).toBeFocused();
  expect((await state(page)).board).toBe("row-6");
});

test("the blank chart hides the answers and checks a class's", async ({ page }) => {
  await open(page, "view=table&table=blank");
  await expect(page.locator(".grid")).toHaveCount(0);
  const guess = async (row, presses) => {
    for (let count = 0; count < presses; count++) await button(page, new RegExp(`^Row of ${row}:`)).press("Enter");
  };
  await guess(5, 1);
  await guess(9, 2);
  await button(page, "Check").click();
  await expect(page.locator(".score")).toHaveText("1 right, 1 wrong, 11 still blank.");
  await button(page, "Blank: values").click();
  await guess(6, 4);
  await button(page, "Check").click();
  await expect(page.locator(".score")).toHaveText("1 right, 0 wrong, 12 still blank.");
});

for (const [width, height] of [[1024, 768], [1920, 1080]]) {
  test(`a projector at ${width}x${height} has large type and nothing to scroll`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const screens = [
      [""], ["board=rows-6-4-9-3&analysis=on", "Hint"], ["board=deal-200&seed=1&analysis=on"], ["board=rows-9-9&layout=line&analysis=sum"],
      ["board=row-4&moves=1-2,3-4&analysis=on"], ["", "Send"], ["", "Settings"], ["puzzle=30", "Hint"], ["view=learn"], ["view=practice&level=3&seed=1", "Values of rows"],
      ["view=table&n=9"], ["view=table&table=blank"], ...LESSONS.map((lesson) => [`lesson=${lesson}`]),
    ];
    for (const [query, name] of screens) {
      await open(page, `${query}&theme=projector`);
      if (name) await press(page, name);
      const overflow = () => page.evaluate(() => Math.max(document.documentElement.scrollHeight - innerHeight, document.documentElement.scrollWidth - innerWidth));
      await expect.poll(overflow, { message: query }).toBeLessThanOrEqual(0);
      expect(parseFloat(await page.locator(".app").evaluate((app) => getComputedStyle(app).fontSize)), query).toBeGreaterThanOrEqual(height / 50);
    }
    await button(page, "Full screen").click();
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  });
}

test("Send offers the game or its start, locks on request, and its QR code scans", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "board=ring-9&moves=1-2,4-5&seed=ü%20b&analysis=on&theme=dark");
  await pressAll(page, "Send", "More choices");
  const link = page.getByRole("textbox", { name: "Link" });
  await button(page, "The starting board").click();
  await expect(link).toHaveValue(/\/\?seed=%C3%BC%20b&board=ring-9$/);
  await button(page, "This game").click();
  await page.getByLabel("Lock analysis away").check();
  await expect(link).toHaveValue(/moves=1-2,4-5&analysis=locked$/);
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await link.inputValue());

  expect(await scanned(page)).toBe(await link.inputValue());
});

test.describe("stored data", () => {
  const stored = (page) => page.evaluate(() => localStorage.getItem("dawsons-kayles"));
  const chooseDark = async (page) => {
    await press(page, "Settings");
    await page.getByLabel("Theme").selectOption("dark");
    await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
  };

  test("a preference lasts, a link overrides it without changing it, and it can be reset", async ({ page }) => {
    await open(page);
    await chooseDark(page);
    await open(page, "theme=light");
    await expect(page.locator(".app")).toHaveAttribute("data-theme", "light");
    await open(page);
    await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
    await press(page, "Settings");
    await button(page, /Forget/).dblclick();
    await button(page, /Forget/).click();
    await button(page, "Keep them").click();
    expect(await stored(page)).toContain("theme=dark");
    await button(page, /Forget/).click();
    await button(page, "Yes, forget them").click();
    await expect(page.locator(".app")).toHaveAttribute("data-theme", "auto");
    expect(await stored(page)).toBeNull();
  });

  test("two tabs keep each other's progress", async ({ page, context }) => {
    const other = await context.newPage();
    await open(page, "lesson=sums");
    await open(other, "lesson=misere");
    for (const tab of [page, other]) {
      await tab.bringToFront();
      for (let step = 1; step <= 3; step++) {
        await new Pupil(tab).solve();
        await new Pupil(tab).next();
      }
    }
    expect(await stored(page)).toBe("version 1\nlesson:sums=done\nlesson:misere=done");
  });

  for (const text of ["\u0000garbage", "version 2\ntheme=light"]) {
    test(`${JSON.stringify(text)} is not overwritten`, async ({ page }) => {
      await page.addInitScript((value) => localStorage.setItem("dawsons-kayles", value), text);
      await open(page);
      await chooseDark(page);
      await expect(page.locator(".kept")).toContainText("left alone");
      expect(await stored(page)).toBe(text);
    });
  }

  for (const fault of ["refused", "full"]) {
    test(`${fault} storage breaks nothing`, async ({ page }) => {
      await page.addInitScript((kind) => {
        const fail = () => {
          throw new DOMException(kind);
        };
        if (kind === "full") Storage.prototype.setItem = fail;
        else Object.defineProperty(window, "localStorage", { get: fail });
      }, fault);
      await open(page);
      await chooseDark(page);
    });
  }
});
