// Takes the README's pictures from dist/, and the one that a chat shows with a link. Usage: make pictures

import { chromium } from "@playwright/test";
import sharp from "sharp";
import { animateMove } from "./animation.js";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";

const TASK = "task=outcome:row-5,value:row-6,outcome:rows-4-4,value:rows-6-3,outcome:rows-2-4&task-title=Values+and+sums&task-class=7B";
/** What each made-up pupil tries for each question, until it is right. */
const TRIES = ["P 3 P 2 N", "P 3 P 42 N", "NP 3 P 42 PN", "P 23 P 42 N", "P 3 NP 2 N", "P 3 P 42 PN"];

const { server, origin } = await serve("dist", 0);
const browser = await chromium.launch(launchOptions);

/** @param {string} query */
async function open(query) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(`${origin}/?${query}`);
  return page;
}

/** @type {(page: import("@playwright/test").Page, tries: string) => Promise<void>} */
async function answer(page, tries) {
  for (const question of tries.split(" ")) {
    for (const given of question) await page.locator(`[data-answer="${given}"]`).click();
    await page.locator("[data-next]").click();
  }
}

await animateMove(browser, origin, "docs/move.gif");

const game = await open("board=ring-23&moves=22-23,10-11,16-17,1-2&analysis=on&seed=readme");
await game.locator('[data-move="5-6"]').hover();
await game.screenshot({ path: "docs/game.png" });

const card = await open("board=ring-11&moves=1-2,6-7&controls=none&theme=light");
await card.setViewportSize({ width: 1200, height: 630 });
await sharp(await card.screenshot()).png({ palette: true }).toFile("static/pictures/preview.png");

const lesson = await open("lesson=p-and-n");
await answer(lesson, "P N N P");
await lesson.screenshot({ path: "docs/lesson.png" });

const codes = [];
for (const [index, tries] of TRIES.entries()) {
  const pupil = await open(TASK);
  await answer(pupil, tries);
  await pupil.getByLabel("Your name").fill(`Pupil ${index + 1}`);
  codes.push(await pupil.getByRole("textbox", { name: "Your code" }).inputValue());
}
const teacher = await open(`view=marks&${TASK}`);
await teacher.setViewportSize({ width: 1280, height: 860 });
await teacher.locator("[data-control=keep]").click();
await teacher.locator(".paste").fill(codes.join("\n"));
await teacher.locator(".hardest").waitFor();
await teacher.screenshot({ path: "docs/results.png" });

await browser.close();
server.close();
