// Nothing moves under a finger, and a result appears where the person is looking.

import { test } from "./host.js";
import { PHONE, button, centre, element, expect, finger, gap, open, playOut, press, show, state } from "./kit.js";
import { SCREENS } from "./screens.js";

/** Where the board and each of the main controls are, on the page. */
const places = (scope) =>
  scope.locator(".hero, .hero:not(.square) .board, .bar :is(button, input, select), .views button").evaluateAll((all) =>
    all.map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return [x + scrollX, y + (one.closest(".views") || getComputedStyle(one.closest(".bar") ?? one).position === "sticky" ? 0 : scrollY), width, height].map(Math.round).join();
    }),
  );

async function expectSteadyGame(scope, helps) {
  await scope.locator("[data-move]").first().waitFor();
  const before = await places(scope);
  await playOut(scope, async (move) => {
    for (const name of helps) {
      if (name !== "Hint" || (await button(scope, name).isEnabled())) await press(scope, name);
      expect(await places(scope), name).toEqual(before);
    }
    await gap(scope, move).click();
    expect(await places(scope), move).toEqual(before);
  });
  expect(await places(scope)).toEqual(before);
}

for (const [width, height] of [[390, 664], [320, 568], [740, 300], [1024, 768], [1280, 720]]) {
  test(`the board and the main buttons keep their places through a game at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const query of ["", "board=12&layout=line", "board=row-15&layout=line", "board=6+4+9&theme=projector"]) {
      await open(page, `${query}&pace=instant`);
      await expectSteadyGame(page, ["Hint", "Analysis", "Hint"]);
    }
  });
}

test("and in a frame", async ({ page, host, site }) => {
  for (const query of ["board=row-15&layout=line&controls=minimal", "board=row-15&layout=line", "controls=minimal&analysis=on"]) {
    await host.show(`<iframe title="Game" src="${site}/?${query}&pace=instant" width="448" height="400"></iframe>`);
    await page.frameLocator("iframe").locator(".app").waitFor();
    await expectSteadyGame(page.frames()[1], []);
  }
});

test("a newcomer meets the board, one sentence and one bar", async ({ page }) => {
  await open(page);
  const names = await page.locator(".main :is(button:not(.move), input, select)").evaluateAll((all) => all.map((one) => one.ariaLabel ?? (one.value || one.textContent)));
  expect(names).toEqual(["Fewer places", "Number of places", "More places", "perfect", "Undo", "Hint", "Analysis", "New game"]);
  await expect(page.locator(".card")).toHaveCount(0);
  await expect(page.locator(".views button")).toHaveText(["Play", "Puzzles", "Learn", "Explore", "Teach"]);
});

test("typing a code keeps the focus in the form", async ({ page }) => {
  await open(page, "table=octal");
  await page.getByRole("textbox", { name: "Code" }).fill(".6");
  await page.keyboard.press("Tab");
  await page.keyboard.type("300");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText("within 300 values");
  await expect(page.getByRole("textbox", { name: "How many values" })).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second tap lands on the same button or on nothing, on every screen", async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(() => {
      globalThis.print = () => {};
      localStorage.clear();
      sessionStorage.clear();
    });
    const tried = new Set();
    for (const [query, clicks] of [...SCREENS, ["", ["Menu"]], ["lesson=small-rows", ["I lose"]], ["kind=outcome&seed=a", [/^P:/]]]) {
      await show(page, [`seed=k&${query}`, clicks]);
      const buttons = page.locator("button:not(.move, [aria-disabled]):visible");
      let isFresh = true;
      const names = await buttons.evaluateAll((all) => all.map((one) => (one.ariaLabel ?? one.textContent).replaceAll(/\d+/g, "#")));
      for (const [index, name] of names.entries()) {
        if (tried.has(name) || name === "Full screen") continue;
        tried.add(name);
        if (!isFresh) await show(page, [`seed=k&${query}`, clicks]);
        isFresh = false;
        const target = buttons.nth(index);
        await target.evaluate((one) => one.scrollIntoView({ block: "center" }));
        // It hears only what the guard lets through.
        const heard = await target.evaluateHandle((one) => {
          const others = [];
          const note = (event) => !event.isTrusted || event.composedPath().includes(one) || others.push(event.target.closest("button, input, select, summary, .board")?.outerHTML);
          for (const kind of ["pointerup", "click"]) one.getRootNode().firstChild.addEventListener(kind, note, true);
          return others;
        });
        const [touch, point] = [await finger(page), await centre(target)];
        await touch.tap(point);
        await touch.tap(point);
        expect.soft((await heard.jsonValue()).filter(Boolean), `${query} ${name}`).toEqual([]);
      }
    }
    expect(tried.size).toBeGreaterThan(60);
  });

  test("a double tap on Next answers nothing, and a later tap does", async ({ page }) => {
    await open(page, "kind=outcome&seed=a");
    await button(page, /^P:/).tap();
    const [touch, point] = [await finger(page), await centre(page.locator("[data-next]"))];
    const { tap } = touch;
    const question = () => element(page).evaluate((board) => board.question);
    await tap(point);
    await tap(point);
    expect(await question()).toMatchObject({ number: 2, verdict: null });
    touch.rest();
    touch.rest();
    await tap(await centre(button(page, /^P:/)));
    await expect.poll(async () => (await question()).verdict).not.toBeNull();
  });

  test("results need no scrolling", async ({ page }) => {
    for (const [query, name, result] of [
      ["", "Analysis", ".glance b"],
      ["board=6+4", "Hint", ".hint"],
      ["board=6+4", "Values of rows", ".value-strip"],
      ["moves=1-2,5-6", "Why?", ".why"],
      ["board=ring-4&pace=instant", "Knock down 1 and 2", ".next-step"],
      ["view=table", /^row of 95:/, ".look-up .verdict"],
      ["table=octal", "Sequences", ".verdict"],
    ]) {
      await open(page, query);
      await press(page, name);
      await expect(page.locator(result), `${query} ${name}`).toBeInViewport({ ratio: 0.99 });
      const { y, height } = await page.locator(result).boundingBox();
      expect(y + height, `${query} ${name}`).toBeLessThan((await page.locator(".views").boundingBox()).y);
    }
  });

  test("an error is in sight and moves nothing", async ({ page }) => {
    await open(page, "analysis=on&board=6+4");
    const before = await places(page);
    await page.evaluate(() => scrollTo(0, 200));
    await element(page).evaluate((board) => board.setAttribute("pace", "warp"));
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    expect(await places(page)).toEqual(before);
    expect((await state(page)).board).toBe("rows-6-4");
  });
});
