// Scores on their way to a course system by SCORM, and to a parent frame by SPLICE.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { test } from "./host.js";
import { button, element, expect, open, press, saved } from "./kit.js";
import { Pupil } from "./pupil.js";

const TASK = "task=outcome:row-5,move:rows-6-4,win:row-8,value:row-7";
const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");

async function ready(page) {
  await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
  return page.frames()[1];
}

async function unpack(page, query) {
  await open(page, query);
  await press(page, "Share");
  const files = unzipSync(await saved(page, "For a course system"));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const find = (selector) => xml.querySelector(selector);
    const resource = find(`resource[identifier=${find("item").getAttribute("identifierref")}]`);
    return { fault: find("parsererror"), version: find("schemaversion").textContent, title: find("item title").textContent, href: resource.getAttribute("href"), type: resource.getAttribute("adlcp:scormtype") };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toMatchObject({ fault: null, version: "1.2", type: "sco" });
  await page.route("**/sco/index.html*", (route) => route.fulfill({ contentType: "text/html", body: Buffer.from(files[manifest.href]) }));
  return manifest;
}

/** Opens the package under scorm-again, with what an earlier visit left. */
async function launch(page, host, kept = {}, setUp = "") {
  await host.show(`<script>${RUN_TIME}</script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(kept)}, "cmi");
    window.calls = [];
    for (const name of ["LMSCommit", "LMSFinish"]) API.on(name, () => calls.push(name));
    ${setUp}</script><iframe title="Course" src="/sco/index.html?view=play" width="700" height="650"></iframe>`);
  return ready(page);
}

async function leave(page) {
  expect(await page.evaluate(() => globalThis.calls)).not.toContain("LMSFinish");
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(await page.evaluate(() => [globalThis.calls.at(-1), localStorage.length])).toEqual(["LMSFinish", 0]);
  const { suspend_data, core } = await page.evaluate(() => globalThis.API.renderCMIToJSONObject().cmi);
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
  return { suspend_data, core: { lesson_status: core.lesson_status, exit: core.exit, score: { raw: core.score.raw } } };
}

test("a task's package suspends, resumes and finishes", async ({ page, host }) => {
  const { title } = await unpack(page, `view=teach&${TASK}&task-title=${encodeURIComponent("A & <b>\u0001{x}")}`);
  expect(title).toBe("A & <b> {x}");
  await launch(page, host);
  expect((await leave(page)).core).toEqual({ lesson_status: "incomplete", exit: "suspend", score: { raw: "" } });
  await new Pupil(await launch(page, host)).work(2, [2]);
  const halfway = await leave(page);
  expect(halfway.core).toEqual({ lesson_status: "incomplete", exit: "suspend", score: { raw: "25" } });
  const frame = await launch(page, host, halfway);
  await expect(frame.getByText("Question 3 of 4")).toBeVisible();
  await new Pupil(frame).work(2);
  await expect(frame.getByText("Your score has gone to your course.")).toBeVisible();
  const finished = await leave(page);
  expect(finished.core).toEqual({ lesson_status: "completed", exit: "", score: { raw: "75" } });
  await expect((await launch(page, host, finished)).getByText("You scored 3 out of 4")).toBeVisible();
  expect((await leave(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "75" } });
});

test("a set and a lesson report too, and lead nowhere else", async ({ page, host }) => {
  await unpack(page, "kind=outcome");
  let frame = await launch(page, host);
  await new Pupil(frame).work(10, [1]);
  await expect(frame.getByRole("button")).toHaveCount(0);
  expect((await leave(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "90" } });

  await unpack(page, "lesson=sums");
  await new Pupil(await launch(page, host)).work(2);
  frame = await launch(page, host, await leave(page));
  await new Pupil(frame).solve();
  await expect(frame.locator("[data-next]")).toHaveCount(0);
  expect((await leave(page)).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

for (const [fault, setUp] of [["is missing", "delete window.API"], ["will not begin", "API.LMSInitialize = () => 'false'"], ["will not save", "API.LMSCommit = () => { throw new Error() }"]]) {
  test(`if the system ${fault}, the pupil is told and hands in a code`, async ({ page, host }) => {
    const query = fault === "is missing" ? "lesson=sums" : "task=outcome:row-5,outcome:row-4,outcome:row-3";
    await unpack(page, query);
    const frame = await launch(page, host, {}, setUp);
    const pupil = new Pupil(frame);
    await pupil.work(2);
    await expect(frame.getByRole("alert")).toContainText("hand in a code");
    await pupil.solve();
    if (query.startsWith("task")) await pupil.next();
    const code = await pupil.handIn("Ana");
    await open(page, `view=teach&${query}`);
    await page.getByLabel("Paste the hand-in codes").fill(code);
    await expect(page.locator(".results tbody tr")).toHaveText("Ana✓✓✓3 of 3");
  });
}

test.describe("SPLICE", () => {
  /** A parent that answers with each of `states`, or not at all. Its frame has no storage. */
  async function embed(page, host, site, states) {
    await host.show(`<script>heard = []; addEventListener("message", ({ data, source }) => {
      if (data.subject?.startsWith("SPLICE")) heard.push(data);
      window.answer = (state, message_id = heard[0].message_id) => source.postMessage({ subject: "SPLICE.getState.response", message_id, state }, "*");
      if (data.subject === "SPLICE.getState") ${JSON.stringify(states)}.forEach((state) => answer(state));
    })</script><iframe title="Task" sandbox="allow-scripts" src="${site}/?${TASK}&controls=minimal&pace=instant" width="700" height="650"></iframe>`);
    return ready(page);
  }
  const heard = (page) => page.evaluate(() => globalThis.heard);
  const number = (frame) => element(frame).evaluate((board) => board.question.number);

  test("it never waits, reports each answer, and takes its state back", async ({ page, host, site }) => {
    let frame = await embed(page, host, site, []);
    await expect.poll(() => heard(page)).toEqual([{ subject: "SPLICE.getState", message_id: expect.any(String) }]);
    await new Pupil(frame).work(2, [1]);
    await expect.poll(async () => (await heard(page)).at(-1)).toMatchObject({ subject: "SPLICE.reportScoreAndState", score: 0.25, state: expect.stringContaining("marks=01") });
    const { state } = (await heard(page)).at(-1);
    frame = await embed(page, host, site, [state]);
    await expect.poll(() => number(frame)).toBe(3);
    await expect(frame.getByRole("alert")).toHaveCount(0);
    await new Pupil(frame).work(2);
    await expect.poll(async () => (await heard(page)).at(-1).score).toBe(0.75);

    frame = await embed(page, host, site, [null, 7, { state }, "", "version=1&work=lesson:mex&marks=1", "x".repeat(200_000)]);
    await page.evaluate((text) => globalThis.answer(text, "someone else's"), state);
    await frame.evaluate(([text, id]) => postMessage({ subject: "SPLICE.getState.response", message_id: id, state: text }, "*"), [state, (await heard(page))[0].message_id]);
    await new Pupil(frame).solve();
    await page.evaluate((text) => globalThis.answer(text), state);
    await button(frame, "Next").click();
    expect(await number(frame)).toBe(2);
  });
});
