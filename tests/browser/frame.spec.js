// The page inside someone else's iframe.

import { snippet } from "../snippets.js";
import { test } from "./host.js";
import { expect, playOut } from "./kit.js";
import { Pupil } from "./pupil.js";

const RECORDER = `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
const heard = (page) => page.evaluate(() => globalThis.heard);

async function frameOf(page) {
  await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
  return page.frames()[1];
}

const overflow = (frame) => frame.evaluate(() => Math.max(document.documentElement.scrollHeight - innerHeight, document.documentElement.scrollWidth - innerWidth));

test("a sandboxed frame plays, reports its moves, and takes no orders", async ({ page, host, site }) => {
  const iframe = snippet("iframe", site).replace("<iframe", '<iframe sandbox="allow-scripts"').replace("?", "?pace=instant&amp;");
  await page.addInitScript(() => {
    const listen = EventTarget.prototype.addEventListener;
    globalThis.listenedFor = [];
    EventTarget.prototype.addEventListener = function note(...args) {
      globalThis.listenedFor.push(args[0]);
      return listen.apply(this, args);
    };
  });
  await host.show(`${RECORDER}<script>${snippet("parent")}</script>${iframe}`);
  const frame = await frameOf(page);
  const listenedFor = await frame.evaluate(() => globalThis.listenedFor);
  expect(listenedFor).toContain("resize");
  expect(listenedFor).not.toContain("message");
  expect(await playOut(frame)).toBe("you");
  await expect(page.locator("iframe")).toHaveAttribute("title", "Winner: you");
  const messages = (await heard(page)).filter((message) => message.type);
  expect(messages[0]).toMatchObject({ type: "kayles-move", player: "you", state: { board: "rows-6-4-9" } });
  expect(messages).toHaveLength(messages.at(-1).state.moves.length + 1);
});

test("it fits a fixed box", async ({ page, host, site }) => {
  for (const [width, height, query] of [
    [448, 558, "controls=minimal"], [300, 400, "controls=minimal"], [600, 400, "controls=minimal"], [500, 500, "controls=minimal"], [800, 300, "controls=minimal"],
    [400, 400, "controls=none"], [700, 300, "controls=none&analysis=sum"], [400, 400, "controls=minimal&layout=line&board=4+4+4"], [800, 600, ""], [400, 560, ""],
  ]) {
    await host.show(`<iframe title="Game" src="${site}/?${query}" width="${width}" height="${height}" sandbox="allow-scripts"></iframe>`);
    const frame = await frameOf(page);
    await expect.poll(() => overflow(frame), { message: `${width}x${height} ${query}` }).toBe(0);
    expect((await frame.locator(".felt").boundingBox()).width).toBeGreaterThanOrEqual(200);
  }
});

for (const query of ["controls=minimal", "analysis=on&board=6+4+9", "view=table"]) {
  test(`with ${query} it asks for a height once, and then fits it`, async ({ page, host, site }) => {
    await host.show(`${RECORDER}<script>${snippet("parent")}</script><iframe title="Game" src="${site}/?${query}" width="640" height="150"></iframe>`);
    const frame = await frameOf(page);
    await expect.poll(() => overflow(frame)).toBe(0);
    for (let frames = 0; frames < 20; frames++) await frame.evaluate(() => new Promise(requestAnimationFrame));
    const asked = { subject: "lti.frameResize", height: await frame.evaluate(() => innerHeight) };
    expect(await heard(page)).toEqual([asked]);
  });
}

test("it reports a practice score", async ({ page, host, site }) => {
  await host.show(`${RECORDER}<iframe title="Game" src="${site}/?view=practice&kind=outcome&seed=s" width="900" height="600"></iframe>`);
  const frame = await frameOf(page);
  for (let question = 1; question <= 10; question++) {
    await new Pupil(frame).solve(question === 1);
    await frame.locator("[data-next]").click();
  }
  await expect.poll(() => heard(page)).toContainEqual({ type: "kayles-score", score: 9, outOf: 10, level: 1, kind: "outcome", set: 1, seed: "s" });
});
