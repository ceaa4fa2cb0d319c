// One question under a paragraph, figures to save, and an author's colours.

import { allReady, test } from "./host.js";
import { button, element, expect, expectAccessible, gap, open, pressAll, saved, state } from "./kit.js";

/** The colour at some points of a picture, each given as shares of its width. */
function colours(page, url, points) {
  return page.evaluate(async ([source, shares]) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const pixels = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pixels.drawImage(image, 0, 0);
    return shares.map(([x, y]) => [...pixels.getImageData(x * image.width, y * image.width, 1, 1).data]);
  }, [url, points]);
}

const pictureText = (page) => element(page).evaluate(async (board) => (await board.picture("svg")).text());

test("one question is a compact puzzle", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles task="move:rows-7-6" style="display:block;max-width:448px"></dawsons-kayles>`);
  await allReady(page);
  await page.evaluate(() => addEventListener("kayles-answer", ({ detail }) => (document.title += ` ${detail.question.verdict}`)));
  const before = await element(page).boundingBox();
  await gap(page, "1-2").click();
  await expect(page.locator(".feedback")).toContainText("Not quite. Taking 1 and 2 leaves rows of 5 and 6.");
  await expect(page.locator(".stars")).toHaveCount(0);
  await button(page, "Try again").click();
  await gap(page, "3-4").click();
  await expect(page.locator(".feedback")).toContainText("Not quite");
  await gap(page, "10-11").click();
  await expect(page.locator(".feedback.right")).toBeVisible();
  await expect(page).toHaveTitle("Host wrong wrong right");
  await expect(page.locator(".app")).not.toContainText(/Question|score|name/);
  expect(await element(page).boundingBox()).toEqual(before);
  await expectAccessible(page);
  await element(page).evaluate((board) => board.setAttribute("task", "outcome:row-5"));
  await expect(page.locator("[data-answer=P]")).toBeVisible();
});

test("analysis=moves marks the winning moves and nothing else", async ({ page }) => {
  await open(page, "board=rows-6-4-1&analysis=moves");
  expect(await page.locator("[data-winning]").evaluateAll((all) => all.map((one) => one.dataset.move))).toEqual(["1-2", "5-6"]);
  await expect(page.locator(".row-marks text, .dim, .verdict, .preview, .glance")).toHaveCount(0);
});

test("a minimal game on a deal deals again", async ({ page }) => {
  await open(page, "board=deal-30&seed=a&controls=minimal");
  const before = (await state(page)).board;
  await button(page, "Deal again").click();
  expect((await state(page)).board).not.toBe(before);
  await open(page, "board=rows-6-4&controls=minimal");
  await expect(button(page, "Deal again")).toHaveCount(0);
});

test("a picture is the board as it is shown, and complete in itself", async ({ page, host, script }) => {
  await host.show(`${script}<dawsons-kayles board="ring-12" moves="3-4" opponent="human" analysis="on" label="&lt;b> & co" style="--kayles-felt:#f0e0c0;--kayles-frame:#0000ff;--kayles-skittle:#00ff00"></dawsons-kayles>`);
  const svg = await pictureText(page);
  expect(svg).not.toMatch(/var\(|class=|style=|href=| dy=|color\(|lch\(/);
  expect(svg).toContain("<title>&lt;b&gt; &amp; co</title>");
  expect(svg).toMatch(/<text[^>]* fill="#000000"[^>]*>12</);
  expect(svg).toContain(">A: 3<");
  const png = await element(page).evaluate(async (board) => URL.createObjectURL(await board.picture("png")));
  for (const url of [`data:image/svg+xml,${encodeURIComponent(svg)}`, png]) {
    const [corner, felt, frame, skittle] = await colours(page, url, [[0.01, 0.01], [0.5, 0.5], [0.5, 0.007], [0.495, 0.165]]);
    expect([corner[3], felt, frame]).toEqual([0, [240, 224, 192, 255], [0, 0, 255, 255]]);
    expect(skittle[1] - skittle[0]).toBeGreaterThan(180);
  }
  await expect(element(page).evaluate((board) => board.picture("gif"))).rejects.toThrow("“svg” or “png”");
});

test("a picture is well formed whatever its label holds", async ({ page }) => {
  await open(page, "board=ring-7&label=a%0Bb%EF%BF%BFc");
  const title = await page.evaluate((text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror, title").textContent, await pictureText(page));
  expect(title).toBe("a b c");
});

test("Send saves a board or a graph, and the builder its preview", async ({ page }) => {
  await open(page, "lesson=p-and-n");
  expect(await pictureText(page)).toContain("No move left");
  await pressAll(page, "Send", "More choices");
  expect(String(await saved(page, "Save as SVG"))).toContain("No move left");
  await open(page, "board=rows-6-4");
  await pressAll(page, "Send", "More choices");
  expect((await saved(page, "Save as PNG")).toString("latin1", 1, 4)).toBe("PNG");
  await button(page, "Embed in a web page").click();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("paper");
  expect(String(await saved(page, "Save as SVG"))).toMatch(/<rect[^>]* fill-opacity="0"/);
  await open(page, "view=learn");
  await expect(pictureText(page)).rejects.toThrow("No board or graph is showing");
});

test("paper has no background of its own, even on a dark device", async ({ page, host, script }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host.show(`${script}<dawsons-kayles theme="paper"></dawsons-kayles>`);
  for (const selector of [".app", ".felt"]) await expect(page.locator(selector)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(page.locator(".numbers")).toHaveCSS("fill", "rgb(26, 26, 26)");
  await open(page, "theme=paper");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expectAccessible(page);
});

test("the builder writes a question in an author's colours", async ({ page, host }) => {
  await open(page, "board=rows-4-4");
  await pressAll(page, "Send", "More choices");
  await button(page, "Embed in a web page").click();
  await button(page, "A question").click();
  await expect(page.locator(".builder option[value=move]")).toHaveCount(0);
  await page.getByRole("combobox", { name: "Question" }).selectOption("outcome");
  await page.getByLabel("Felt").fill("#ffeecc");
  await expect(page.locator(".builder .cloth")).toHaveCSS("background-color", "rgb(255, 238, 204)");
  const tag = await page.getByRole("textbox", { name: "Tag" }).inputValue();
  await host.show(tag);
  await page.locator("[data-answer=P]").click();
  await expect(page.locator(".feedback.right")).toBeVisible();
  await expect(page.locator(".cloth")).toHaveCSS("background-color", "rgb(255, 238, 204)");
  expect(Math.abs(Number(tag.match(/height:(\d+)px/)[1]) - (await element(page).boundingBox()).height)).toBeLessThan(70);
});
