// The tag, in other people's pages.

import { readFileSync } from "node:fs";
import { snippet } from "../snippets.js";
import { allReady, test } from "./host.js";
import { awaitReply, button, element, expect, expectAccessible, gap, playOut, press, pressAll, state } from "./kit.js";

test("the snippet plays from another origin, included twice, and tells its host", async ({ page, host, site, script }) => {
  await host.show(`${snippet("tag", site)}${script}<script>${snippet("events")}</script>`);
  await allReady(page);
  await expect(page.locator("button:not([data-move])")).toHaveText(["Undo", "Restart"]);
  await expectAccessible(page);
  await element(page).evaluate((board) => board.setAttribute("pace", "instant"));
  expect(await playOut(page)).toBe("you");
  await expect(page).toHaveTitle("Winner: you");
});

test("the README's snippet is that one", () => {
  expect(readFileSync("README.md", "utf8")).toContain(snippet("tag", "https://example.org/kayles"));
});

for (const name of ["tag", "figure", "question"]) {
  test(`the ${name} snippet shows its text until it loads, and reserves its height`, async ({ page, host, site }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/dawsons-kayles.js", (route) => held.then(() => route.continue()));
    const shown = host.show(snippet(name, site));
    await expect(page.getByText(/^\s*Rows of .* skittles\.\s*$/)).toBeVisible();
    const before = await element(page).boundingBox();
    release();
    await shown;
    await expect(page.locator(".felt")).toBeVisible();
    await expect(page.getByText(/^\s*Rows of .* skittles\.\s*$/)).toBeHidden();
    expect(Math.abs((await element(page).boundingBox()).height - before.height)).toBeLessThan(10);
  });
}

test("the snippets for a list, a replay and pointing work, in about the room that they keep", async ({ page, host, site }) => {
  for (const [name, shown] of [["controls", "[data-control=size]"], ["replay", "[data-control=forward]"]]) {
    await host.show(snippet(name).replace(/<script.*/, ""));
    const before = await element(page).boundingBox();
    await host.show(snippet(name, site));
    await expect(page.locator(shown)).toBeVisible();
    expect(Math.abs((await element(page).boundingBox()).height - before.height), name).toBeLessThan(20);
  }
  await host.show(snippet("pointing", site));
  await expect(page.locator(".pointed")).toHaveCount(2);
  await expect(page.locator(".grid li")).toHaveCount(13);
});

test("a figure is a named picture that never moves", async ({ page, host, site }) => {
  await page.clock.install();
  await host.show(snippet("figure", site).replace("board=", 'first="computer" board='));
  await expect(page.getByRole("img", { name: /^Three rows that cancel\. 15 places, with a row of 2/ })).toBeVisible();
  await page.clock.runFor(5000);
  await expect(page.locator("button, [tabindex]")).toHaveCount(0);
  expect((await state(page)).moves).toEqual([]);
  await expectAccessible(page);
});

test("every view works from a sub-folder under a strict policy", async ({ page, host }) => {
  const body = `<script src="deep/folder/dawsons-kayles.js"></script><dawsons-kayles controls="full" analysis="on" pace="instant" board="7"></dawsons-kayles>`;
  await host.show(body, { "content-security-policy": snippet("policy", host.origin) });
  await allReady(page);
  expect(await playOut(page)).toBe("you");
  for (const name of ["Puzzles", "Learn", "Practice", "Explore", "Play", "Send", "More choices", "Embed in a web page"]) await press(page, name);
  await expect(page.locator(".builder .felt")).toHaveCSS("border-top-style", "solid");
});

test("the page works from a sub-folder", async ({ page, host }) => {
  await page.route("**/favicon.ico", (route) => route.fulfill());
  await page.goto(`${host.origin}/deep/folder/index.html?board=7&pace=instant`);
  await allReady(page);
  expect(await playOut(page)).toBe("you");
  expect(page.url()).toContain("/deep/folder/index.html?board=ring-7&moves=");
});

test("twenty boards share one instance and do not affect one another", async ({ page, host, script }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    globalThis.instances = 0;
    WebAssembly.instantiateStreaming = (...args) => (globalThis.instances++, instantiate(...args));
  });
  await host.show(script + `<dawsons-kayles opponent="human"></dawsons-kayles>`.repeat(20));
  await allReady(page);
  await gap(page.locator("dawsons-kayles").nth(7), "3-4").click();
  const moves = await page.locator("dawsons-kayles").evaluateAll((all) => all.map((board) => board.state.moves.length));
  expect(moves).toEqual(Array.from({ length: 20 }, (_, index) => Number(index === 7)));
  expect(await page.evaluate(() => globalThis.instances)).toBe(1);
});

test("styles cross the boundary only through the documented properties", async ({ page, host, script }) => {
  const tag = `${script}<dawsons-kayles seed="s" analysis="on" style="position:absolute;top:0;left:0;width:400px"></dawsons-kayles><button class="primary card">Host</button>`;
  const look = async (css) => {
    await host.show(`<style>html { background: white } h1, .card { visibility: hidden } ${css}</style>${tag}`);
    await allReady(page);
    return element(page).screenshot();
  };
  const plain = await look("");
  await expect(page.locator("main > button")).toHaveCSS("border-top-left-radius", "0px");
  const hostile = `html { font: italic 900 9px/4 fantasy; color: red; direction: rtl; letter-spacing: 5px; text-transform: uppercase; text-align: right;
    white-space: nowrap; text-indent: 3em; fill: red; stroke: red; --ink: red; --felt: red; --ivory: red; --squeezed: 9px } button, p, div, svg { display: none !important }`;
  expect((await look(hostile)).equals(plain)).toBe(true);
  await look(snippet("colours"));
  await expect(page.locator(".felt")).toHaveCSS("background-color", "rgb(39, 64, 139)");
  await expect(page.locator(".app")).toHaveCSS("background-color", "rgb(244, 246, 251)");
  await expect(page.locator(".rules")).toHaveCSS("color", "rgb(16, 24, 40)");
  await expect(page.locator(".headline")).toHaveCSS("font-family", "Georgia, serif");
});

test("the theme follows the host's colour scheme, not the system's", async ({ page, host, script }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host.show(`${script}<dawsons-kayles></dawsons-kayles>`);
  await expect(button(page, "Restart")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => (document.documentElement.style.colorScheme = "dark"));
  await expect(button(page, "Restart")).not.toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the layout follows the element's width, from 280 px up", async ({ page, host, script }) => {
  const views = ["play", "puzzles", "learn", "practice", "table"].map((view) => `<dawsons-kayles controls="full" board="6+4+9" analysis="on" view="${view}" style="width:280px"></dawsons-kayles>`);
  await host.show(`${script}${views.join("")}<div style="display:flex"><dawsons-kayles></dawsons-kayles></div>`);
  await allReady(page);
  expect(await page.locator(".app").evaluateAll((all) => all.map((app) => app.scrollWidth))).toEqual([280, 280, 280, 280, 280, 448]);
  const sideIsBeside = async () => (await page.locator(".analysis").first().boundingBox()).x > (await page.locator(".hero").first().boundingBox()).x + 100;
  expect(await sideIsBeside()).toBe(false);
  await element(page).evaluate((board) => (board.style.width = "900px"));
  expect(await sideIsBeside()).toBe(true);
});

test("it leaves the host's address, title, storage, focus, scrolling and keys alone", async ({ page, host, script }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => console.error("storage was touched") }));
  await host.show(`<input aria-label="Search" autofocus>${script}<div style="height:900px"></div><dawsons-kayles controls="full" pace="instant"></dawsons-kayles>`);
  await allReady(page);
  const url = page.url();
  await page.getByLabel("Search").focus();
  await element(page).evaluate((board) => board.play("1-2"));
  await awaitReply(page);
  await element(page).evaluate((board) => board.setAttribute("lesson", "mex"));
  await element(page).evaluate((board) => board.setAttribute("view", "play"));
  await expect(page.getByLabel("Search")).toBeFocused();
  await page.getByLabel("Search").blur();
  for (const key of ["+", "Control+z"]) await page.keyboard.press(key);
  expect(await state(page)).toMatchObject({ board: "ring-17", moves: { length: 2 } });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await press(page, "Settings");
  await page.getByLabel("Theme").selectOption("dark");
  expect([page.url(), await page.title()]).toEqual([url, "Host"]);
});

test("a moved element keeps its game, and a removed one leaves no timer or listener", async ({ page, host, script }) => {
  await page.addInitScript(() => {
    // Timers by id, and listeners with their targets.
    globalThis.live = new Map();
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    const [start, stop] = [setTimeout, clearTimeout];
    const isOurs = () => new Error().stack.includes("dawsons-kayles.js");
    EventTarget.prototype.addEventListener = function (kind, listener, options) {
      if (isOurs()) globalThis.live.set(listener, this);
      addEventListener.call(this, kind, listener, options);
    };
    EventTarget.prototype.removeEventListener = function (kind, listener, options) {
      globalThis.live.delete(listener);
      removeEventListener.call(this, kind, listener, options);
    };
    // One empty div is kept aside for the next board. It belongs to no element and no document.
    const isSpare = (target) => target instanceof HTMLDivElement && !target.parentNode && !target.firstElementChild;
    globalThis.leftBehind = () => [...globalThis.live.values()].filter((target) => !isSpare(target)).length;
    globalThis.setTimeout = (run, ms) => {
      const id = start(() => (globalThis.live.delete(id), run()), ms);
      if (isOurs()) globalThis.live.set(id, window);
      return id;
    };
    globalThis.clearTimeout = (id) => (globalThis.live.delete(id), stop(id));
  });
  await host.show(`${script}<dawsons-kayles pace="slow"></dawsons-kayles>`);
  await gap(page, "1-2").click();
  const board = await element(page).elementHandle();
  await board.evaluate((moved) => document.body.prepend(moved));
  await expect(page.locator(".fallen")).toHaveCount(2);
  expect(await page.evaluate(() => globalThis.leftBehind())).toBeGreaterThan(1);
  await board.evaluate((removed) => removed.remove());
  await expect.poll(() => page.evaluate(() => globalThis.leftBehind()), { timeout: 1000 }).toBe(0);
  await board.evaluate((back) => (back.setAttribute("pace", "instant"), document.body.append(back)));
  await awaitReply(page);
  expect((await state(page)).moves).toEqual(["1-2", expect.any(String)]);
});

test("a computer that moves first waits until it is scrolled into view", async ({ page, host, script }) => {
  await page.clock.install();
  await host.show(`${script}<div style="height:2000px"></div><dawsons-kayles first="computer" pace="instant"></dawsons-kayles>`);
  await allReady(page);
  await page.clock.runFor(5000);
  expect((await state(page)).moves).toEqual([]);
  await element(page).scrollIntoViewIfNeeded();
  await awaitReply(page);
});

test("Send links to share-url, refuses a script there, and otherwise offers notation", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles controls="full" board="6+3" share-url="https://example.org/kayles/"></dawsons-kayles>`);
  await allReady(page);
  await pressAll(page, "Send", "More choices");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^https:\/\/example\.org\/kayles\/\?seed=\w+&board=rows-6-3$/);
  await element(page).evaluate((board) => board.setAttribute("share-url", "javascript:alert(1)"));
  await expect(page.getByRole("alert")).toContainText("“share-url”");
  await expect(page.getByRole("textbox", { name: "Notation" })).toHaveValue("board=rows-6-3");
  await expect(button(page, "Download as one file")).toBeVisible();
});

test("the example of events works", async ({ page }) => {
  await page.goto("/examples/events.html");
  await gap(page, "1-2").click();
  await expect(page.locator("main > ol li")).toHaveText([/^You played 1-2: /, /^The computer played/]);
});
