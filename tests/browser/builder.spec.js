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

test("the builder's tags reserve about their height, and leave no hole", async ({ page, host }) => {
  test.slow();
  const boards = [{}, { Controls: "none" }, { Controls: "full" }, { Analysis: "on" }, { Rows: "line" }, { Controls: "none", Rows: "line", Analysis: "sum" }];
  const others = [["puzzle=9", {}], ["puzzle=9", { Controls: "none" }], ["lesson=rules", {}], ["view=practice&seed=a", {}], ["view=table", { Controls: "none" }]];
  for (const [query, choices] of [...boards.map((chosen) => ["board=rows-6-4-9", chosen]), ...others]) {
    await openBuilder(page, query);
    for (const [name, value] of Object.entries(choices)) await page.getByRole("combobox", { name }).selectOption(value);
    const tag = await copied(page, "Tag");
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await host.show(tag.replace(/<script.*/, "<style>* { box-sizing: border-box }</style>"));
      const reserved = (await element(page).boundingBox()).height;
      await host.show(tag);
      await allReady(page);
      const { height } = await page.locator(".app").boundingBox();
      expect.soft((await element(page).boundingBox()).height).toBe(height);
      expect.soft(Math.abs(reserved - height), `${query} ${JSON.stringify(choices)} is ${height} at ${width}`).toBeLessThan(70);
    }
  }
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
