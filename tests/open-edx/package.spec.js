// A package in Open edX's own SCORM player. `make test-open-edx` installs the player and runs this.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, open, pressAll, saved } from "../browser/kit.js";
import { Pupil } from "../browser/pupil.js";

const TASK = "view=teach&task=outcome:row-5,move:rows-6-4,win:row-8,value:row-7";

async function firstLine(stream) {
  for await (const line of createInterface(stream)) return line;
  throw new Error("The player did not start");
}

const test = base.extend({
  /** A new course with one block, which the teacher fills and Ana opens. */
  async course({ page, request }, use) {
    const folder = mkdtempSync(join(tmpdir(), "kayles-open-edx-"));
    const player = spawn(join(process.env.TOOLS, "open-edx/bin/python"), [resolve("tests/open-edx/player.py")], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
    try {
      const origin = await firstLine(player.stdout);
      const view = (name) => `${origin}/scenario/course/${name}/?student=ana`;
      const block = (await (await request.get(view("student_view"))).text()).match(/data-usage=["']([^"']+)/)[1];
      const headers = { "x-csrftoken": (await request.storageState()).cookies.find(({ name }) => name === "csrftoken").value };
      const call = async (handler, options) => (await request.post(`${origin}/handler/${block}/${handler}/?student=ana`, { ...options, headers, failOnStatusCode: true })).json();
      const value = async (name) => (await call("scorm_get_value", { data: { name } })).value;
      await use({
        value,
        marks: async () => [await value("cmi.core.lesson_status"), await value("cmi.core.score.raw")],
        grades: async () => (await request.get(`${origin}/grades?student=ana`)).json(),
        drop: (name) => call("scorm_set_values", { data: [{ name, value: "" }] }),
        async upload(query) {
          await open(page, query);
          await pressAll(page, "Send", "More choices");
          const file = { name: "package.zip", mimeType: "application/zip", buffer: await saved(page, "For a course system") };
          const settings = { display_name: "Kayles", width: "700", height: "650", has_score: "1", weight: "1", enable_navigation_menu: "0", enable_fullscreen_button: "0", navigation_menu_width: "", popup_on_launch: "0" };
          expect(await call("studio_submit", { multipart: { ...settings, file } })).toEqual({ result: "success", errors: [] });
        },
        /** Only its HTML: its script needs Studio's libraries. */
        teachersView: async () => (await request.get(view("author_view"))).text(),
        async open() {
          await page.goto(view("student_view"));
          await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
          return page.frames()[1];
        },
        /** Waits until the player has sent its server all that it was given. */
        settle: () => page.waitForFunction(() => globalThis.jQuery.active === 0),
      });
    } finally {
      player.kill();
      rmSync(folder, { recursive: true });
    }
  },
});

test("the teacher gets no warning", async ({ course }) => {
  await course.upload(TASK);
  const html = await course.teachersView();
  expect(html).toContain('class="scorm-embedded"');
  expect(html).not.toContain('class="scorm-package-warning"');
});

test("a pupil leaves, comes back and finishes, and reopening changes nothing", async ({ course }) => {
  await course.upload(TASK);
  await new Pupil(await course.open()).work(2, [2]);
  await course.settle();
  expect([await course.value("cmi.core.score.raw"), await course.grades()]).toEqual([25, []]);

  const frame = await course.open();
  await expect(frame.getByText("Question 3 of 4")).toBeVisible();
  await new Pupil(frame).work(2);
  await expect(frame.getByText("Your score has gone to your course.")).toBeVisible();
  await course.settle();
  expect(await course.marks()).toEqual(["completed", 75]);
  expect(await course.value("cmi.core.session_time")).toMatch(/^00:0\d:\d\d$/);
  const grades = await course.grades();
  expect([...new Set(grades)]).toEqual([0.75]);

  await expect((await course.open()).getByText("You scored 3 out of 4")).toBeVisible();
  await course.settle();
  expect([await course.marks(), await course.grades()]).toEqual([["completed", 75], grades]);
});

for (const [loss, lose] of [
  ["the answers are dropped", (course) => course.drop("cmi.suspend_data")],
  ["the teacher mends a board", (course) => course.upload(TASK.replace("row-5", "row-6"))],
]) {
  test(`full marks stand when ${loss}`, async ({ course }) => {
    await course.upload(TASK);
    await new Pupil(await course.open()).work(4);
    await course.settle();
    await lose(course);
    const frame = await course.open();
    await expect(frame.getByRole("alert")).toContainText("your course keeps your best score");
    await new Pupil(frame).work(4, [1, 2]);
    await expect(frame.getByText("Your course keeps your earlier score")).toBeVisible();
    await course.settle();
    expect(await course.marks()).toEqual(["completed", 100]);
    expect([...new Set(await course.grades())]).toEqual([1]);
  });
}
