// A good guest: swipes, keys, transforms, translators, print and sandboxes.

import { snippet } from "../snippets.js";
import { allReady, test } from "./host.js";
import { awaitReply, button, centre, element, expect, finger, gap, open, press, saved, state, status } from "./kit.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  for (const settings of ['board="17"', 'board="90"', 'board="6+4+9" layout="line"']) {
    test(`with ${settings} a swipe scrolls and never plays`, async ({ page, host, script }) => {
      await host.show(`<meta name="viewport" content="width=device-width">${script}<dawsons-kayles ${settings}></dawsons-kayles><div style="height:3000px"></div>`);
      const [touch, from] = [await finger(page), await centre(gap(page, "5-6"))];
      await touch.press(from);
      await touch.slide({ x: from.x, y: from.y - 110 });
      await touch.lift();
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      expect((await state(page)).moves).toEqual([]);
      await expect(page.locator(".lit")).toHaveCount(0);
    });
  }
});

test("keys that we use stop with us, and others pass", async ({ page, host, script }) => {
  // As a slide show does, the host takes every key that reaches it.
  const greedy = `<script>heard = []; document.addEventListener("keydown", (event) => (heard.push(event.key), event.preventDefault()))</script>`;
  await host.show(`${greedy}${script}<dawsons-kayles controls="full" pace="slow"></dawsons-kayles>`);
  await gap(page, "1-2").focus();
  for (const key of ["ArrowRight", "n", "Escape", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  expect((await state(page)).moves[0]).toBe("2-3");
  await element(page).evaluate((board) => board.setAttribute("code", ".6"));
  const code = page.getByRole("textbox", { name: "Code" });
  await code.selectText();
  await code.pressSequentially("0.137");
  await expect(code).toHaveValue("0.137");
  await button(page, "Menu").press("Space");
  await button(page, "About").press("Space");
  await expect(page.getByRole("heading", { name: "About" })).toBeVisible();
  for (const key of ["Escape", "ArrowRight"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => globalThis.heard)).toEqual(["n", "Escape", "ArrowRight"]);
});

test("clicks land true under any transform", async ({ page, host, script }) => {
  const styles = ["transform:rotate(90deg)", "transform:scale(-.6,.9)", "transform:skew(15deg) rotate(200deg)", "transform:perspective(700px) rotateY(35deg)", "zoom:.7"];
  for (const style of styles) {
    await host.show(`${script}<div style="width:420px;margin:0 200px;${style}"><dawsons-kayles opponent="human"></dawsons-kayles></div>`);
    await gap(page, "1-2").click();
    for (const place of [9, 10]) await page.mouse.click(...Object.values(await centre(page.locator(`.skittle[data-place="${place}"]`))));
    expect((await state(page)).moves, style).toEqual(["1-2", "9-10"]);
  }
});

test("a tag keeps its styles and its game in another document", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles opponent="human" controls="full"></dawsons-kayles><iframe title="Other" width="600" height="900"></iframe>`);
  await gap(page, "1-2").click();
  await page.evaluate(() => document.querySelector("iframe").contentDocument.body.append(document.querySelector("dawsons-kayles")));
  const other = page.frameLocator("iframe");
  await expect(other.locator(".felt")).toHaveCSS("border-top-style", "solid");
  await gap(other, "5-6").click();
  await gap(other, "9-10").press("Enter");
  expect((await state(other)).moves).toEqual(["1-2", "5-6", "9-10"]);
});

test("many tags and calls take turns, boards in view first", async ({ page, host, script }) => {
  const tags = `<dawsons-kayles style="display:block;height:600px"></dawsons-kayles>`.repeat(60);
  await host.show(tags);
  const seen = await page.evaluate(async (tag) => {
    const boards = [...document.querySelectorAll("dawsons-kayles")];
    boards[50].scrollIntoView();
    // Each step seems to take 2 ms, however fast the machine is.
    let now = 0;
    performance.now = () => (now += 2);
    document.body.append(document.createRange().createContextualFragment(tag));
    await customElements.whenDefined("dawsons-kayles");
    let turn = 0;
    const { port1: ticks, port2: next } = new MessageChannel();
    ticks.onmessage = () => next.postMessage(turn++);
    next.postMessage(turn);
    const [order, turns] = [[], new Set()];
    await Promise.all(boards.map((board, index) => board.ready.then(() => (order.push(index), turns.add(turn)))));
    const callTurns = await Promise.all(Array.from({ length: 60 }, () => DawsonsKayles.sequence(".6", 500).then(() => turn)));
    ticks.close();
    return { first: order[0], mountTurns: turns.size, callTurns: new Set(callTurns).size };
  }, script);
  expect([49, 50, 51]).toContain(seen.first);
  expect(seen.mountTurns).toBeGreaterThan(3);
  expect(seen.callTurns).toBeGreaterThan(3);
});

/** Replaces every text node, as a browser's translator does. */
function translate(app) {
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((one) => one.data && !one.parentElement.closest("font, textarea"))) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("after a translator has run, the words still follow the game", async ({ page, browser }) => {
  const twin = await browser.newPage();
  for (const [query, clicks] of [
    ["board=rows-6-4-2&analysis=on&opponent=human", ["Hint", "Knock down 3 and 4", "Show less", "Knock down 1 and 2", "Undo", "More places"]],
    ["lesson=mex", ["Knock down 1 and 2", "Box 0", "Box 1", "Next"]],
    ["lesson=p-and-n", ["I lose", "Next", "I lose", "Try another"]],
    ["view=practice&kind=value", ["Values of rows", "7", "Next", "Worksheet", "Other questions"]],
    ["n=9", [/^row of 12:/, "Rings", "34 to a line"]],
    ["table=blank", ["Blank: values", /^Row of 2:/, /^Row of 2:/, "Check"]],
  ]) {
    await open(page, `${query}&seed=s`);
    await twin.goto(page.url());
    for (const name of clicks) {
      await page.locator(".app").evaluate(translate);
      for (const tab of [page, twin]) await tab.getByRole("button", { name }).first().dispatchEvent("click");
      expect(await page.locator(".app").textContent(), `${query} ${name}`).toBe(await twin.locator(".app").textContent());
    }
  }
  await twin.close();
  await open(page, "board=row-4");
  await page.locator(".app").evaluate(translate);
  await gap(page, "2-3").click();
  await expect(status(page)).toContainText("You win!");
});

test("in a sandbox, Print and Download say that they are blocked", async ({ page, host, site, consoleErrors }) => {
  await host.show(`<iframe title="Game" src="${site}/?view=practice" sandbox="allow-scripts" width="900" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Worksheet", "Print"]) await button(frame, name).click();
  await expect(frame.getByRole("alert")).toContainText(/Printing is blocked.*new tab/);
  for (const name of ["Send", "More choices", "Embed in a web page", "Download with these settings"]) await button(frame, name).click();
  await expect(frame.getByRole("alert")).toContainText(/downloads are blocked.*new tab/);
  await expect(frame.getByRole("alert")).toBeInViewport();
  expect(consoleErrors.splice(0).filter((error) => !/sandbox/.test(error))).toEqual([]);
});

test("the iframe snippets allow copying", async ({ page, site }) => {
  await open(page);
  for (const name of ["Send", "More choices", "Embed in a web page"]) await press(page, name);
  for (const text of [await page.getByRole("textbox", { name: "Iframe" }).inputValue(), snippet("iframe", site)]) {
    expect(text).toMatch(/allow="[^"]*clipboard-write/);
  }
});

test("the documented policy allows the documented script from another origin", async ({ page, host, site, script }) => {
  await host.show(`${script}<dawsons-kayles pace="instant"></dawsons-kayles>`, { "content-security-policy": snippet("policy", site) });
  await gap(page, "1-2").click();
  await awaitReply(page);
});

test("a table with controls=none is a still figure", async ({ page, host, script }) => {
  const tags = ["rows", "rings", "blank", "octal"].map((table) => `<dawsons-kayles table="${table}" controls="none"></dawsons-kayles>`);
  await host.show(script + tags.join(""));
  await allReady(page);
  await expect(page.locator(".card")).toHaveCount(4);
  await expect(page.locator(".grid .P").first()).toBeVisible();
  await expect(page.locator("button, input, textarea, summary, [tabindex]")).toHaveCount(0);
});

test("while the computer is to move, no key of the board scrolls the page", async ({ page, host, site, script }) => {
  await page.clock.install();
  const tall = '<div style="height:3000px"></div>';
  for (const body of [`${script}<dawsons-kayles></dawsons-kayles>`, `${script}<dawsons-kayles task="win:ring-17"></dawsons-kayles>`, `<iframe title="Game" src="${site}/?controls=minimal" width="448" height="560"></iframe>`]) {
    await host.show(body + tall);
    const scope = body.includes("iframe") ? page.frameLocator("iframe") : page;
    await gap(scope, "1-2").focus();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.frames().at(-1).evaluate(() => {
      globalThis.pressed = [];
      addEventListener("keydown", (event) => globalThis.pressed.push(event), true);
    });
    for (const key of ["Enter", "Space", "ArrowDown", "ArrowRight", "End", "n"]) await page.keyboard.press(key);
    const passed = await page.frames().at(-1).evaluate(() => globalThis.pressed.filter((event) => !event.defaultPrevented).map(({ key }) => key));
    expect([passed, await page.evaluate(() => scrollY)]).toEqual([["Enter", "n"], 0]);
    await page.clock.resume();
  }
});

test("on paper, nothing in a tag leaves its box", async ({ page, host, script }) => {
  const asked = ["move:rows-7-6", "move:ring-17", "outcome:row-5", "value:rows-6-3", "side:ring-9", "win:rows-30-9", "outcome:ring-7,value:row-4"].map((task) => `task="${task}"`);
  const others = ['board="17"', 'puzzle="9"', 'lesson="mex"', 'lesson="p-and-n"', 'lesson="nim-sum"', 'controls="size"', 'controls="replay" moves="1-2"', 'controls="full" analysis="on"', 'table="graph" board="row-6"'];
  await host.show(script + [...asked, ...others].map((settings) => `<dawsons-kayles ${settings}></dawsons-kayles><p>The article goes on.</p>`).join(""));
  await allReady(page);
  await page.emulateMedia({ media: "print" });
  for (const width of [720, 400]) {
    await page.setViewportSize({ width, height: 1000 });
    const spilling = await page.locator("dawsons-kayles").evaluateAll((tags) => {
      const spills = (one) => {
        const [inner, outer] = [one, one.parentElement.closest(".picture, .app")].map((it) => it.getBoundingClientRect());
        return one.checkVisibility() && (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1);
      };
      return tags.filter((tag) => [...tag.shadowRoot.querySelectorAll(".board, .graph, .picture, p")].some(spills)).map((tag) => tag.outerHTML);
    });
    expect(spilling).toEqual([]);
  }
});

test("a sandboxed frame keeps nothing, and shows the reader no error for that", async ({ page, host, site }) => {
  const frame = page.frameLocator("iframe");
  const show = (query) => host.show(`<iframe title="Game" src="${site}/?${query}" sandbox="allow-scripts allow-downloads" width="900" height="700"></iframe>`);
  await show("task=outcome:row-5&controls=minimal");
  await frame.locator("[data-answer=P]").click();
  await expect(frame.locator(".feedback.right")).toBeVisible();
  await expect(frame.getByRole("alert")).toHaveCount(0);
  await show("board=7");
  await frame.getByLabel("Opponent").selectOption("easy");
  for (const name of ["Send", "More choices"]) await button(frame, name).click();
  for (const name of ["Save as SVG", "Save as PNG", "Download as one file"]) expect((await saved(page, name, frame)).length).toBeGreaterThan(1000);
  await expect(frame.locator(".problems:not(.calm)")).toHaveCount(0);
});
