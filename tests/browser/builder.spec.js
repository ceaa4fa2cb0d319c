// The Embed section of Share, and the single file.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { allReady, test } from "./host.js";
import { button, element, expect, expectAccessible, gap, open, playOut, press, pressAll, state } from "./kit.js";

const HOSTILE = `"></script><b>'&amp;{{x}} $&`;
const copied = (page, name) => page.getByRole("textbox", { name, exact: true }).inputValue();

async function openBuilder(page, query) {
  await open(page, query);
  await pressAll(page, "Send", "More choices");
  await button(page, "Embed in a web page").click();
}

async function download(page, name, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await file.saveAs(path);
  return pathToFileURL(path).href;
}

test("the preview is live, says who can win, and keeps to itself", async ({ page }) => {
  await openBuilder(page, "board=rows-4-4");
  await expect(page.locator(".who-wins")).toHaveText("With best play, the computer wins this board.");
  await page.evaluate(() => document.addEventListener("kayles-move", () => console.error("the preview was heard")));
  await page.getByRole("combobox", { name: "Analysis" }).selectOption("values");
  await expect(page.locator(".builder .row-marks text")).toHaveText(["A: 2", "B: 2"]);
  await gap(page.locator(".builder"), "1-2").click();
  await expect(page.locator(".builder .fallen")).toHaveCount(2);
  expect((await state(page)).moves).toEqual([]);
  await expectAccessible(page);
});

test("a hostile seed and label stay text in the link, iframe, tag and file", async ({ page, host }, info) => {
  await openBuilder(page, `board=rows-6-3&seed=${encodeURIComponent(HOSTILE)}`);
  await page.getByLabel("Name for screen readers").fill(HOSTILE);
  await page.keyboard.press("Enter");
  const [tag, iframe, link] = [await copied(page, "Tag"), await copied(page, "Iframe"), await copied(page, "Address")];
  const file = await download(page, "Download with these settings", info.outputPath("class.html"));
  const expectText = async (scope) => {
    await expect(scope.getByRole("group", { name: HOSTILE })).toBeVisible();
    expect(await state(scope)).toMatchObject({ board: "rows-6-3", seed: HOSTILE });
    await expect(scope.locator("b")).toHaveCount(0);
  };
  for (const address of [link, file]) {
    await page.goto(address);
    await expectText(page);
  }
  await host.show(tag);
  await expectText(page);
  await host.show(iframe);
  await expect(page.locator("iframe")).toHaveAttribute("title", HOSTILE);
  await expectText(page.frameLocator("iframe"));
});

const BOARDS = [[], ["A figure"], ["Everything"], ["Count", "Hint"], ["A question"], ["A replay"], [["Analysis", "on"]], [["Rows", "line"]], ["A figure", ["Rows", "line"], ["Analysis", "sum"]]];
const EMBEDS = [
  ...BOARDS.map((choices) => ["board=rows-6-4-9", choices]),
  ...["puzzle=9", "view=puzzles", "lesson=rules", "view=learn", "view=practice&seed=a", "view=table", "table=graph&board=row-6", "code=0.6"].map((query) => [query, []]),
  ...["puzzle=9", "view=table", "range=0-12", "table=blank", "table=graph&board=row-6"].map((query) => [query, [["Controls", "none"]]]),
  ["lesson=mex", [["Controls", "full"]]],
];

for (const [query, choices] of EMBEDS) {
  test(`the snippets keep the right height for ${query} ${choices}`, async ({ page, host }) => {
    await openBuilder(page, query);
    for (const choice of choices) {
      if (Array.isArray(choice)) await page.getByRole("combobox", { name: choice[0] }).first().selectOption(choice[1]);
      else await button(page, choice).click();
    }
    const [tag, iframe] = [await copied(page, "Tag"), await copied(page, "Iframe")];
    await host.show(iframe);
    await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
    expect.soft(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(1);
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await host.show(tag.replace(/<script.*/, "<style>* { box-sizing: border-box }</style>"));
      const reserved = (await element(page).boundingBox()).height;
      await host.show(tag);
      await allReady(page);
      const { height } = await page.locator(".app").boundingBox();
      expect.soft((await element(page).boundingBox()).height).toBe(height);
      // On a phone, words take more lines than any shape can keep room for.
      expect.soft(Math.abs(reserved - height), `${height} at ${width}`).toBeLessThan(width > 448 ? 3 : 70 + height / 5);
    }
  });
}

test("a replay is made by playing it, and its captions are the tag's", async ({ page, host }) => {
  await openBuilder(page, "board=rows-4-4");
  for (const name of ["A game", "A question", "A replay", "A figure"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await pressAll(page, "A question", "A replay");
  await expect(page.locator("[data-preview] .replay")).toBeVisible();
  await gap(page.locator(".recorder"), "1-2").click();
  await page.getByLabel("Caption for move 1").pressSequentially(HOSTILE);
  // As a finger does, this leaves the focus in the box.
  await gap(page.locator(".recorder"), "6-7").dispatchEvent("click");
  await expect(page.getByLabel("Caption for move 2")).toHaveValue("");
  await host.show(await copied(page, "Tag"));
  await button(page, "Next move").click();
  await expect(page.getByText(HOSTILE)).toBeVisible();
  await button(page, "Next move").click();
  expect((await state(page)).moves).toEqual(["1-2", "6-7"]);
});

test("Paper is previewed on white, even in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openBuilder(page, "analysis=on");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("paper");
  await expect(page.locator("div:has(> [data-preview])")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expectAccessible(page);
});

test("Save is offered only for a picture, and says so if that has gone", async ({ page }) => {
  await openBuilder(page, "view=table");
  await expect(button(page, "Save as SVG")).toHaveCount(0);
  await openBuilder(page, "board=rows-6-4");
  await button(page, "Everything").click();
  await button(page.locator("[data-preview]"), "Learn").click();
  await button(page, "Save as SVG").click();
  await expect(page.getByRole("alert")).toContainText("That file could not be made");
});

test("an iframe is given the language, and a tag takes its article's", async ({ page }) => {
  await openBuilder(page, "");
  expect(await copied(page, "Iframe")).toContain("lang=en");
  expect(await copied(page, "Tag")).not.toContain("lang=");
  await page.getByLabel("Always open in English").check();
  expect(await copied(page, "Tag")).toContain('lang="en"');
});

test("the first click after typing is not lost", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openBuilder(page, "");
  const label = page.getByLabel("Name for screen readers");
  await label.fill("A long name ".repeat(15));
  await button(page, "Copy iframe").click({ delay: 80 });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("A long name");
  await label.fill("Another");
  await gap(page.locator(".builder"), "1-2").click({ delay: 80 });
  await expect(page.locator(".builder .fallen")).toHaveCount(2);
});

test("where the clipboard is denied, the text is selected", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied"))));
  await openBuilder(page, "");
  await button(page, "Copy tag").click();
  await expect(page.getByText("The text is selected")).toBeVisible();
  const selected = await page.getByRole("textbox", { name: "Tag" }).evaluate((area) => area.matches(":focus") && area.value.slice(area.selectionStart, area.selectionEnd));
  expect(selected).toBe(await copied(page, "Tag"));
});

test("the single file runs every view offline, and can bake a copy of itself", async ({ page, context }, info) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(resolve("dist/dawsons-kayles.html"))}?board=ring-7&pace=instant`);
  await allReady(page);
  expect(await playOut(page)).toBe("you");
  for (const [name, shown] of [["Learn", ".lessons"], ["Practice", ".question"], ["Worksheet", ".key"], ["Explore", ".grid"], ["Play", ".result"], ["Send", ".copyable"]]) {
    await press(page, name);
    await expect(page.locator(shown)).toBeVisible();
  }
  await button(page, "More choices").click();
  await page.getByLabel("Lock analysis away").check();
  const finished = await state(page);
  await page.goto(await download(page, "Download as one file", info.outputPath("copy.html")));
  await expect.poll(() => state(page)).toEqual(finished);
  await expect(element(page)).toHaveAttribute("analysis", "locked");
  await pressAll(page, "New game", "Same board");
  await page.reload();
  await expect.poll(() => state(page)).toMatchObject({ board: "ring-7", moves: [] });
});
