// The parts of an article: a list of controls, a replay, marks, and the example that uses them all.

import { readFileSync } from "node:fs";
import { faultsInLayout } from "./checks/layout.js";
import { allReady, test } from "./host.js";
import { awaitReply, button, element, expect, expectAccessible, gap, state } from "./kit.js";

const control = (page, name) => page.locator(`[data-control="${name}"]`);
const ALL = ["size", "opponent", "first", "undo", "restart", "hint", "analysis", "new"];
const REPLAY = `<dawsons-kayles board="rows-5-5" moves="2-3,8-9,4-5,10-11" controls="replay" pace="instant" style="display:block;max-width:448px">
  <p slot="step-0">Two equal rows.</p>
  <p slot="step-2" class="own">The second player <a href="#copying">copies</a>, ${"and goes on copying, ".repeat(6)}to the end.</p>
</dawsons-kayles>`;

test("each control works, in a column of 320 px and in every language", async ({ page, host, script }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await host.show(`${script}<dawsons-kayles board="7" controls="size" pace="instant"></dawsons-kayles>`);
  await expect(page.locator(".app")).toContainText("Your move");
  await expect(page.locator(".app").getByRole("button").and(page.locator(":not([data-move])"))).toHaveCount(2);
  await control(page, "size").getByRole("spinbutton").fill("11");
  await page.keyboard.press("Enter");
  expect((await state(page)).board).toBe("ring-11");
  expect((await element(page).boundingBox()).height).toBeLessThan(380);
  await element(page).evaluate((board, all) => board.setAttribute("controls", all), String(ALL));
  await control(page, "hint").click();
  await expect(page.locator(".hint")).toBeVisible();
  await control(page, "opponent").getByRole("combobox").selectOption("easy");
  await control(page, "first").getByRole("combobox").selectOption("computer");
  await awaitReply(page);
  expect(await state(page)).toMatchObject({ opponent: "easy", first: "computer", moves: [expect.any(String)] });
  await control(page, "analysis").click();
  await expect(page.locator(".who-leads")).toContainText("can win");
  await expectAccessible(page);
  for (const lang of ["en", "es", "fr", "de", "uk", "ar"]) {
    await element(page).evaluate((board, code) => board.setAttribute("lang", code), lang);
    for (const name of ALL) await expect(control(page, name)).toBeVisible();
    expect(await page.locator(".app").evaluate(faultsInLayout), lang).toEqual([]);
  }
});

test("a replay steps by buttons and keys, in the author's words and styles, and nothing moves", async ({ page, host, script }) => {
  await host.show(`${script}<style>body { font: 20px Georgia; color: #123456 } .own { font-style: italic }</style>${REPLAY}<div style="height:3000px"></div>`);
  await allReady(page);
  await page.evaluate(() => addEventListener("kayles-change", ({ detail }) => (document.title += ` ${detail.state.moves.length}`)));
  const place = await control(page, "forward").boundingBox();
  await expect(page.getByText("Two equal rows.")).toBeVisible();
  await control(page, "forward").dblclick();
  await expect(page.getByText("Two equal rows.")).toBeHidden();
  for (const [name, value] of Object.entries({ "font-family": "Georgia", "font-size": "20px", "font-style": "italic", color: "rgb(18, 52, 86)" })) {
    await expect(page.locator(".own")).toHaveCSS(name, value);
  }
  await expect(page.getByRole("link", { name: "copies" })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("The first player takes 2 and 3.")).toBeVisible();
  await page.locator(".hero .board").click();
  for (const key of ["End", "ArrowRight", "Home"]) await page.keyboard.press(key);
  await expect(page).toHaveTitle("Host 1 2 1 4 0");
  expect(await control(page, "forward").boundingBox()).toEqual(place);
});

test("the reader plays on from a step, and comes back, by keys alone", async ({ page, host, script }) => {
  await host.show(script + REPLAY);
  await control(page, "forward").press("Enter");
  await button(page, "Play from here").press("Enter");
  await page.keyboard.press("Enter");
  await awaitReply(page);
  expect((await state(page)).moves.slice(0, 2)).toEqual(["2-3", "4-5"]);
  await button(page, "Back to the replay").press("Enter");
  await page.keyboard.press("ArrowRight");
  expect((await state(page)).moves).toEqual(["2-3", "8-9"]);
  await expect(gap(page, "4-5")).toHaveCount(0);
});

test("on paper a replay is every step with its caption", async ({ page, host, script }) => {
  await host.show(script + REPLAY);
  await allReady(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".board:visible")).toHaveCount(5);
  for (const words of ["Two equal rows.", "takes 4 and 5", "copies", "Move 4"]) await expect(page.getByText(words).first()).toBeVisible();
  await expect(page.locator("button:visible")).toHaveCount(0);
});

test("marks are on screen, on paper and in the picture, with any controls", async ({ page, host, script }) => {
  for (const controls of ["none", "minimal", "size", "replay", "full"]) {
    await page.emulateMedia({ media: "screen" });
    await host.show(`${script}<dawsons-kayles board="12" mark="3,9-10" controls="${controls}"></dawsons-kayles>`);
    const svg = await element(page).evaluate(async (board) => (await board.picture("svg")).text());
    expect(svg.match(/stroke="#ff9ec4"/g), controls).toHaveLength(2);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator('.board:visible .pointed[data-places="9-10"] .pointed-face')).toHaveCSS("stroke", "rgb(204, 204, 204)");
  }
});

test("a bad value is named in kayles-error, in English, and the rest works", async ({ page, host, script }) => {
  const listen = `<script>errors = []; addEventListener("kayles-error", ({ detail }) => errors.push(detail))</script>`;
  await host.show(`${listen}${script}<dawsons-kayles lang="de" board="7" controls="size,hnit" mark="2,9"></dawsons-kayles>`);
  await expect(control(page, "size")).toBeVisible();
  await expect(page.locator(".pointed")).toHaveCount(1);
  expect(await page.evaluate(() => globalThis.errors)).toEqual([
    { setting: "controls", message: expect.stringContaining("cannot have “hnit”") },
    { setting: "mark", message: expect.stringContaining("no place 9") },
  ]);
});

test("the example article has no script of its own, uses every part, and does not jump", async ({ page }) => {
  const html = readFileSync("examples/article.html", "utf8");
  expect(html.match(/<script.*/g)).toEqual([expect.stringContaining('src="../dawsons-kayles.js"')]);
  for (const part of ['controls="size"', 'controls="replay"', "step=", "slot=", "mark=", "range=", "task="]) expect(html).toContain(part);
  const heights = () => page.locator("dawsons-kayles").evaluateAll((all) => all.map((one) => one.offsetHeight));
  await page.route("**/dawsons-kayles.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }), { times: 1 });
  await page.goto("/examples/article.html");
  const reserved = await heights();
  await page.reload();
  await allReady(page);
  for (const [index, height] of (await heights()).entries()) expect(Math.abs(height - reserved[index])).toBeLessThan(50);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
});
