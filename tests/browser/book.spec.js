// The mark book, and the ways that a hand-in reaches it.

import { strFromU8, unzipSync } from "fflate";
import { test } from "./host.js";
import { PHONE, button, change, expect, open, press, saved, scanned } from "./kit.js";
import { Pupil } from "./pupil.js";
import { cells, handIn, pasteBox, report, wholeBook } from "./teacher.js";

const TASK = "task=outcome:row-5,outcome:row-4";
const keep = (page) => page.locator("[data-control=keep]").click();
const names = (page) => page.locator(".results tbody th");

async function shareTo(page, className) {
  await page.getByLabel("Class").fill(className);
  await button(page, "Link and QR code").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

async function openBackup(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a backup").click()]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
}

/** Codes for these names, all with the same answers. */
async function codesOf(page, pupils) {
  await open(page, TASK);
  const pupil = new Pupil(page);
  await pupil.work(2, [2]);
  const codes = [];
  for (const name of pupils) codes.push(await pupil.handIn(name));
  return codes;
}

test("a teacher's week: every mark is right at the end", async ({ page, context, browser, site }) => {
  test.slow();
  // On Monday one task goes to two classes.
  await open(page, "view=teach&task=outcome:row-5,value:rows-6-3,move:rows-6-4");
  await page.getByLabel("Title").fill("Week 1");
  const [to7B, to7C] = [await shareTo(page, "7B"), await shareTo(page, "7C")];
  expect(page.url()).not.toContain("task");

  // On Tuesday a chat holds both classes' codes, and one has lost its end.
  const [zoe, sam, otherSam, late, cut, ines] = await Promise.all([
    [to7B, "Zoe", []], [to7B, "Sam", [2]], [to7B, "Sam", [2]], [to7B, "Álvaro", [1, 3]], [to7C, "Ben", [3]], [to7C, "Inès", [1]],
  ].map((pupil) => handIn(browser, ...pupil)));
  await button(page, "Open the mark book").click();
  await keep(page);
  await pasteBox(page).fill(`Zoe’s dad: we were at the dentist ${zoe.code}\nBen: ${cut.code.slice(0, 30)}\n${sam.code.replaceAll("-", "\\-")}\n${ines.code}`);
  await expect(report(page)).toHaveText("Added 3. Damaged, so ask again: 1.");
  await expect(page.locator(".faults li")).toHaveText([/after “Ben:”/]);

  // On Wednesday Ben's link opens in a second tab, while the first takes a code from paper.
  const second = await context.newPage();
  await second.goto(cut.link);
  await expect(report(second)).toHaveText("Added 1.");
  expect(second.url()).not.toContain("KLS");
  await page.bringToFront();
  await pasteBox(page).pressSequentially(otherSam.code.toLowerCase().replaceAll("-", " "));
  await expect(report(page)).toHaveText("Added 1.");
  await expect(second.locator(".pages")).toContainText("7B");
  await expect(button(second, /7B/)).toContainText("3 handed in");
  await second.close();

  // On Thursday a board is mended for 7C.
  await press(page, "Teach");
  await press(page, "Your own task");
  await page.locator(".task-questions li").nth(2).getByRole("button", { name: /^Remove/ }).click();
  await page.getByLabel("Type a board").fill("move:rows-7-6");
  await page.keyboard.press("Enter");
  const mended = await handIn(browser, await shareTo(page, "7C"), "Ірина", [2]);

  // On Friday the late ones come, a paste is undone and made again, and a backup is saved.
  await button(page, "Open the mark book").click();
  await pasteBox(page).fill(late.code);
  await expect(report(page)).toHaveText("Added 1.");
  await button(page, "Undo").click();
  await expect(names(page)).toHaveCount(3);
  await pasteBox(page).fill([late.code, zoe.code, mended.link].join("\n"));
  await expect(report(page)).toHaveText("Added 2. Already here: 1.");
  await page.reload();
  const marks = {
    "Week 1 · 7B": ["Álvaro|✗|✓|✗|1 of 3", "Sam|✓|✗|✓|2 of 3", "Sam (2)|✓|✗|✓|2 of 3", "Zoe|✓|✓|✓|3 of 3"],
    "Week 1 · 7C": ["Ben|✓|✓|✗*|2 of 3", "Inès|✗|✓|✓*|2 of 3", "Ірина|✓|✗|✓|2 of 3"],
  };
  expect(await wholeBook(page)).toEqual(marks);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("dentist");
  await expect(page.locator(".due")).toBeVisible();
  const backup = await saved(page, "Save a backup");
  await expect(page.locator(".due")).toHaveCount(0);

  const fresh = await browser.newPage({ baseURL: site });
  await open(fresh, "view=marks");
  await openBackup(fresh, backup.subarray(0, -40));
  await expect(fresh.getByText("That backup is damaged")).toBeVisible();
  expect(await fresh.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await openBackup(fresh, backup);
  await keep(fresh);
  await fresh.reload();
  expect(await wholeBook(fresh)).toEqual(marks);
  await fresh.close();
});

test("on a shared computer the names outlast a reload, and go with the tab", async ({ page, context }) => {
  const codes = await codesOf(page, ["Ana"]);
  await open(page, `view=marks&${TASK}`);
  await button(page, "Others use it too").click();
  await pasteBox(page).fill(codes[0]);
  await expect(names(page)).toHaveText(["Ana"]);
  await page.reload();
  await expect(names(page)).toHaveText(["Ana"]);
  await expect(page.locator(".keep")).toContainText("in this tab only");
  await page.close();
  const next = await context.newPage();
  await open(next, "view=marks");
  await expect(next.locator(".keep")).toContainText("Is this your own computer?");
  await expect(names(next)).toHaveCount(0);
});

test("when storage is really full the book says so, and a backup still has every mark", async ({ page }) => {
  const codes = await codesOf(page, ["Ana"]);
  await open(page, `view=marks&${TASK}`);
  await keep(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`other${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pasteBox(page).fill(codes[0]);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(names(page)).toHaveText(["Ana"]);
  expect(String(await saved(page, "Save a backup", page.locator(".keep")))).toContain(codes[0].replaceAll("-", ""));
});

test("names are sorted as the language sorts them, and the Excel file has text and numbers", async ({ page }) => {
  const codes = await codesOf(page, ["Яна", "Zoe", "Ірина", "Ben;=1+1;x", "Álvaro", "=1+1", "TRUE"]);
  await open(page, `view=marks&${TASK}`);
  await pasteBox(page).fill(codes.join("\n"));
  await expect(names(page)).toHaveText(["=1+1", "Álvaro", "Ben;=1+1;x", "TRUE", "Zoe", "Ірина", "Яна"]);
  const files = unzipSync(await saved(page, "Download for Excel"));
  const rows = await page.evaluate(([sheet, strings]) => {
    const [book, texts] = [sheet, strings].map((text) => new DOMParser().parseFromString(text, "application/xml"));
    const value = (cell) => (cell.getAttribute("t") === "s" ? texts.querySelectorAll("si")[cell.textContent].textContent : Number(cell.textContent));
    return book.querySelector("f") ? "a formula" : [...book.querySelectorAll("row")].map((row) => [...row.children].slice(0, 6).map(value));
  }, ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"].map((name) => strFromU8(files[name])));
  expect(rows.slice(1, 5)).toEqual(["=1+1", "Álvaro", "Ben;=1+1;x", "TRUE"].map((name) => [name, 1, 1, 2, 1, 0]));
  await change(page, { lang: "uk" });
  await expect(names(page)).toHaveText(["=1+1", "Ірина", "Яна", "Álvaro", "Ben;=1+1;x", "TRUE", "Zoe"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pupil's QR code opens the teacher's book, even in a tab that is already open", async ({ page, context, site }) => {
    const [code] = await codesOf(page, ["Ana"]);
    await expect(page.locator("[data-hand-in]")).toHaveAttribute("data-hand-in", code);
    await expect(button(page, "Send to teacher")).toBeInViewport({ ratio: 1 });
    const link = await scanned(page);
    expect(link).toBe(`${site}/#hand-in=${code.replaceAll("-", "")}`);
    const teacher = await context.newPage();
    await open(teacher, `view=marks&${TASK}`);
    await expect(teacher.getByText("Nobody has handed this in yet.")).toBeVisible();
    await teacher.evaluate((address) => (location.hash = new URL(address).hash), link);
    await expect.poll(() => cells(teacher).catch(() => [])).toEqual(["Ana|✓|✗|1 of 2"]);
  });
});

test("where a frame may not send, Send copies the link and says so", async ({ page, context, host, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // Chromium on Linux has no `share`. This one refuses as a phone's does in another site's frame.
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await host.show(`<iframe title="Task" src="${site}/?${TASK}" width="600" height="700" allow="clipboard-write"></iframe>`);
  await expect(page.frameLocator("iframe").locator(".app")).toBeVisible();
  const frame = page.frames()[1];
  await new Pupil(frame).work(2);
  const code = await new Pupil(frame).handIn("Ana");
  await button(frame, "Send to teacher").click();
  await expect(frame.getByText("so it was copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site}/#hand-in=${code.replaceAll("-", "")}`);
});
