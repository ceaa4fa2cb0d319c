// Scores on their way to a course system by SCORM, and to a parent frame by SPLICE.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { courseSystem } from "./course-system.js";
import { test } from "./host.js";
import { button, element, expect, open, pressAll, saved } from "./kit.js";
import { Pupil } from "./pupil.js";

const TASK = "task=outcome:row-5,move:rows-6-4,win:row-8,value:row-7";

async function ready(page) {
  await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
  return page.frames()[1];
}

async function unpack(page, query) {
  // A task's own link has no Share.
  await open(page, query.startsWith("task=") ? `view=teach&${query}` : query);
  await pressAll(page, "Send", "More choices");
  const files = unzipSync(await saved(page, "For a course system"));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  // Open edX warns the teacher if no file has this text.
  expect(Object.values(files).some((file) => strFromU8(file).includes("lesson_status"))).toBe(true);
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

/** Opens the package in a course system that holds `record`. */
async function launch(page, host, { kind = "moodle", record = {}, setUp = "" } = {}) {
  await host.show(`${courseSystem(kind, record)}<script>${setUp}</script><iframe title="Course" src="/sco/index.html?view=play" width="700" height="650"></iframe>`);
  return ready(page);
}

/** Closes the package, and returns what the system then holds. */
async function leave(page) {
  const { calls, faults, record, stored } = await page.evaluate(() => {
    globalThis.course.isClosing = true;
    globalThis.course.calls.push("closing");
    document.querySelector("iframe").remove();
    return { ...globalThis.course, stored: localStorage.length };
  });
  expect(calls.filter((call) => ["LMSInitialize", "closing", "LMSFinish"].includes(call))).toEqual(["LMSInitialize", "closing", "LMSFinish"]);
  expect([faults, stored]).toEqual([[], 0]);
  return record;
}

const marks = (record) => [record["cmi.core.lesson_status"], record["cmi.core.score.raw"]];

for (const [kind, unfinished] of [["moodle", "incomplete"], ["openEdx", "not attempted"]]) {
  test(`in ${kind}, a task's package suspends, resumes and finishes`, async ({ page, host }) => {
    const { title } = await unpack(page, `view=teach&${TASK}&task-title=${encodeURIComponent("A & <b>\u0001{x}")}`);
    expect(title).toBe("A & <b> {x}");
    await launch(page, host, { kind });
    let record = await leave(page);
    expect([...marks(record), record["cmi.core.exit"]]).toEqual([unfinished, undefined, "suspend"]);
    await new Pupil(await launch(page, host, { kind, record })).work(2, [2]);
    record = await leave(page);
    expect([...marks(record), record["cmi.core.exit"]]).toEqual([unfinished, "25", "suspend"]);
    const frame = await launch(page, host, { kind, record });
    await expect(frame.getByText("Question 3 of 4")).toBeVisible();
    await new Pupil(frame).work(2);
    await expect(frame.getByText("Your score has gone to your course.")).toBeVisible();
    await expect(frame.getByRole("alert")).toHaveCount(0);
    record = await leave(page);
    expect([...marks(record), record["cmi.core.exit"]]).toEqual(["completed", "75", ""]);
    await expect((await launch(page, host, { kind, record })).getByText("You scored 3 out of 4")).toBeVisible();
    expect(marks(await leave(page))).toEqual(["completed", "75"]);
  });

  test(`in ${kind}, full marks stand when the answers are dropped`, async ({ page, host }) => {
    await unpack(page, "task=outcome:row-5,outcome:row-4");
    await new Pupil(await launch(page, host, { kind })).work(2);
    const record = { ...(await leave(page)), "cmi.suspend_data": "" };
    // Moodle's own score must be enough.
    if (kind === "moodle") delete record["cmi.core.lesson_location"];
    const frame = await launch(page, host, { kind, record });
    await expect(frame.getByRole("alert")).toContainText("your course keeps your best score");
    await new Pupil(frame).work(2, [1]);
    await expect(frame.getByText("Your course keeps your earlier score, which was higher.")).toBeVisible();
    expect(marks(await leave(page))).toEqual(["completed", "100"]);
  });

  test(`in ${kind}, the time spent is reported`, async ({ page, host }) => {
    await unpack(page, TASK);
    const frame = await launch(page, host, { kind });
    const wait = (seconds) => frame.evaluate((ms) => (Date.now = ((now) => () => now() + ms)(Date.now)), seconds * 1000);
    await wait(3600 + 2 * 60);
    await new Pupil(frame).work(1);
    await wait(3600);
    expect((await leave(page))["cmi.core.session_time"]).toMatch(kind === "moodle" ? /^02:0[23]:\d\d$/ : /^01:0[23]:\d\d$/);
  });
}

test("a preview says that it does not count, and leaves no mark", async ({ page, host }) => {
  await unpack(page, "task=outcome:row-5,outcome:row-4");
  const preview = { "cmi.core.lesson_mode": "browse", "cmi.core.credit": "no-credit" };
  const frame = await launch(page, host, { record: preview });
  await expect(frame.getByRole("alert")).toContainText("it does not count");
  await new Pupil(frame).work(2);
  await expect(frame.getByText("No score has gone to your course from this visit.")).toBeVisible();
  expect(await leave(page)).toEqual({ ...preview, "cmi.core.lesson_status": "browsed" });
});

test("a system may close the page from inside a call", async ({ page, host }) => {
  await unpack(page, "task=outcome:row-5,outcome:row-4");
  const setUp = `const commit = API.LMSCommit; API.LMSCommit = (nothing) => (API.LMSCommit = commit, frames[0].dispatchEvent(new Event("pagehide")), "true")`;
  await new Pupil(await launch(page, host, { setUp })).solve();
  const { calls, record } = await page.evaluate(() => globalThis.course);
  expect([calls.at(-1), ...marks(record)]).toEqual(["LMSFinish", "incomplete", "50"]);
});

test("a set and a lesson report too, and lead nowhere else", async ({ page, host }) => {
  await unpack(page, "kind=outcome");
  let frame = await launch(page, host);
  await new Pupil(frame).work(10, [1]);
  await expect(frame.getByRole("button")).toHaveCount(0);
  expect(marks(await leave(page))).toEqual(["completed", "90"]);

  await unpack(page, "lesson=sums");
  await new Pupil(await launch(page, host)).work(2);
  frame = await launch(page, host, { record: await leave(page) });
  await new Pupil(frame).solve();
  await expect(frame.locator("[data-next]")).toHaveCount(0);
  expect(marks(await leave(page))).toEqual(["completed", "100"]);
});

for (const [fault, setUp] of [["is missing", "delete window.API"], ["will not begin", "API.LMSInitialize = () => 'false'"], ["will not save", "API.LMSCommit = () => { throw new Error() }"]]) {
  test(`if the system ${fault}, the pupil is told and hands in a code`, async ({ page, host }) => {
    const query = fault === "is missing" ? "lesson=sums" : "task=outcome:row-5,outcome:row-4,outcome:row-3";
    await unpack(page, query);
    const frame = await launch(page, host, { setUp });
    const pupil = new Pupil(frame);
    await pupil.work(2);
    await expect(frame.getByRole("alert")).toContainText("hand in a code");
    await pupil.solve();
    await pupil.next();
    const code = await pupil.handIn("Ana");
    await open(page, `view=marks&${query}`);
    await page.locator("[data-control=codes]").fill(code);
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
    await expect.poll(async () => (await heard(page)).at(-1)).toMatchObject({ subject: "SPLICE.reportScoreAndState", score: 0.25, state: { progress: expect.stringContaining("marks=01") } });
    const { state } = (await heard(page)).at(-1);
    frame = await embed(page, host, site, [state]);
    await expect.poll(() => number(frame)).toBe(3);
    await expect(frame.getByRole("alert")).toHaveCount(0);
    await new Pupil(frame).work(2);
    await expect.poll(async () => (await heard(page)).at(-1).score).toBe(0.75);

    frame = await embed(page, host, site, [null, 7, {}, { state }, { progress: 7 }, "", "version=1&work=lesson:mex&marks=1", "x".repeat(200_000)]);
    await page.evaluate((text) => globalThis.answer(text, "someone else's"), state);
    await frame.evaluate(([text, id]) => postMessage({ subject: "SPLICE.getState.response", message_id: id, state: text }, "*"), [state, (await heard(page))[0].message_id]);
    await new Pupil(frame).solve();
    await page.evaluate((text) => globalThis.answer(text), state);
    await button(frame, "Next").click();
    expect(await number(frame)).toBe(2);
  });

  test("a version 1 state, which is a bare string, still restores", async ({ page, host, site }) => {
    const [, , , state] = readFileSync("tests/release/e6c2836/states.tsv", "utf8").split("\n").find((line) => line.startsWith(`${TASK}\t`)).split("\t");
    const frame = await embed(page, host, site, [state]);
    await expect.poll(() => number(frame)).toBe(3);
    await new Pupil(frame).work(2);
    await expect.poll(async () => (await heard(page)).at(-1).score).toBe(0.75);
  });
});
