// A task, from the teacher's desk to the class's results.

import { PHONE, button, element, expect, expectAccessible, open, press, saved, test } from "./kit.js";
import { Pupil } from "./pupil.js";
import { cells, pasteBox, report, wholeBook } from "./teacher.js";

const rows = (page) => page.locator(".task-questions li");

async function addTyped(page, text) {
  await page.getByLabel("Type a board").fill(text);
  await page.keyboard.press("Enter");
}

test("a teacher sets a task, three pupils hand in, and the table and CSV are right", async ({ page, browser }) => {
  test.slow();
  await open(page, "board=rows-8-5");
  await press(page, "Teach");
  await press(page, "Make your own");
  await page.getByLabel("Title").pressSequentially("Two rows & <more>");
  await addTyped(page, "6, 4");
  await addTyped(page, "row of 5");
  await button(page, "Draw a board").click();
  for (let presses = 0; presses < 4; presses++) await button(page, "Fewer places").click();
  await button(page, /place 8/i).click();
  await button(page, "Add this board").click();
  await button(page, "The board in Play").click();
  for (const [index, kind] of ["move", "move", "value", "win"].entries()) await rows(page).nth(index).getByRole("combobox").selectOption(kind);
  await expect(rows(page).nth(1)).toContainText("It has no answer");
  await rows(page).nth(1).getByRole("combobox").selectOption("outcome");
  await button(page, "Move up: Row of 5").press("Enter");
  await expect(button(page, "Move up: Row of 5")).toBeFocused();
  await page.reload();
  await expect(rows(page).locator(".note")).toHaveText([/Row of 5Answer: P/, /Rows of 6 and 42 of 8 moves win/, /Row of 7Answer: 1/, /Rows of 8 and 5/]);
  await button(page, "Link and QR code").click();
  await expect(page.locator(".qr")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goBack();

  const codes = [];
  for (const [name, wrong, device] of [["=1+1", [], {}], ["<b>Zoë</b>", [2, 4], PHONE], ["ليلى", [1, 2], {}]]) {
    const context = await browser.newContext(device);
    const own = await context.newPage();
    const pupil = new Pupil(own, { touch: Boolean(device.hasTouch), keyboard: name === "ليلى" });
    await own.goto(`${link}&pace=instant`);
    await expect(own.getByRole("heading", { name: "Two rows & <more>" })).toBeVisible();
    await expect(button(own, "Teach")).toHaveCount(0);
    await pupil.work(2, wrong);
    await own.reload();
    await element(own).evaluate((board) => board.ready);
    await pupil.work(2, wrong);
    codes.push(await pupil.handIn(name));
    await expectAccessible(own);
    await context.close();
  }

  await button(page, "Open the mark book").click();
  await pasteBox(page).fill([
    `[18:02] Mum: here you go ${codes[0]} thanks!`,
    `On Monday, Zoë wrote:\n> my code is ${codes[1].replace(/.{17}/g, "$&\n> ")}`,
    `ليلى\t${codes[2].toLowerCase()}`,
    `again: ${codes[0]}`,
    `Sam: ${codes[1].slice(0, -7)}`,
  ].join("\n"));
  await expect(report(page)).toHaveText("Added 3. Already here: 1. Damaged, so ask again: 1.");
  await expect(pasteBox(page)).toHaveValue("");
  await expect.poll(() => cells(page)).toEqual(["<b>Zoë</b>|✓|✗|✓|✗|2 of 4", "=1+1|✓|✓|✓|✓|4 of 4", "ليلى|✗|✗|✓|✓|2 of 4"]);
  await expect(page.locator(".results tfoot td")).toHaveText(["67%", "33%", "100%", "67%", ""]);
  await expect(page.locator(".faults li")).toHaveText([/^“KLS2-.*after “Sam:”/]);
  await expect(page.locator(".hardest")).toContainText("Question 2 was hardest.2 pupils took 2 and 3.");
  await expect(page.locator(".hardest .lit")).toHaveAttribute("data-places", "2-3");
  await expectAccessible(page);
  await page.screenshot({ path: "target/screenshots/results.png" });
  const lines = String(await saved(page, "Download as CSV")).split("\r\n");
  expect(lines[0]).toMatch(/^\ufeff"Name","Attempt","Score","Out of","Question 1"/);
  expect(lines.slice(1)).toEqual([
    `"'<b>Zoë</b>",1,2,4,1,0,1,0,"","took 2 and 3","","took 1 and 2"`,
    `"'=1+1",1,4,4,1,1,1,1,"","","",""`,
    `"ليلى",1,2,4,0,0,1,1,"N","took 2 and 3","",""`,
    "",
  ]);

  await button(page, "Go through the hardest").click();
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "projector");
  await expect(page.locator(".stars")).toHaveCount(0);
  await button(page, "Show the answer").click();
  await expect(page.locator(".answer")).toContainText("Any of 1-2 and 5-6 wins.");
  await button(page, "Next").click();
  await expect(page.locator(".answer")).toContainText("A clicker");
  await page.reload();
  await expect(page.getByText(/^2 of 3 · question 1/)).toBeVisible();
  await expect(page.locator(".app")).not.toContainText("Zoë");
  for (const wayOut of ["Close", "Teach"]) {
    await button(page, wayOut).click();
    await expect(page.locator(".teach-home")).toBeVisible();
    await button(page, "Open the mark book").click();
    await button(page, "Go through the hardest").click();
  }
});

test("on a shared computer the next pupil starts clean", async ({ page }) => {
  await open(page, "task=outcome:row-5,outcome:row-4");
  const pupil = new Pupil(page);
  await pupil.work(2);
  const code = await pupil.handIn("Ana");
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Your code" })).toHaveValue(code);
  await button(page, "Next pupil").dblclick();
  await button(page, "Next pupil").click();
  await button(page, "Yes, start clean").click();
  await pupil.work(2, [1]);
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await expect(page.getByText("Attempt 1.")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ana");
});

test("a lesson is handed in too, and starts clean for the next pupil", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, "lesson=sums&task-class=7B");
  const pupil = new Pupil(page);
  await pupil.work(3, [1]);
  const code = await pupil.handIn("Jo");
  await expect(button(page, "Send to teacher")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  for (const name of ["Next pupil", "Yes, start clean"]) await button(page, name).click();
  await expect(page.getByText("Step 1 of 3")).toBeVisible();
  await open(page, "lesson=sums");
  await pupil.work(2);
  await pupil.solve();
  await button(page, "Hand in").click();
  const other = await pupil.handIn("Kim");
  await open(page, "view=marks");
  await pasteBox(page).fill(`${code} ${other}`);
  expect(await wholeBook(page)).toEqual({ "Two rows at once · 7B": ["Jo|✗|✓|✓|2 of 3"], "Two rows at once": ["Kim|✓|✓|✓|3 of 3"] });
});

test("bad input at the desk is named, and loses nothing", async ({ page }) => {
  await open(page, `view=teach&task=${Array(39).fill(`outcome:${"ooox".repeat(30)}o`)}`);
  await addTyped(page, "ring-900");
  await expect(page.locator(".refusal")).toContainText("2 to 200 places");
  await expect(page.getByLabel("Type a board")).toHaveValue("ring-900");
  await button(page, "Five at random").click();
  await expect(page.locator(".refusal")).toContainText("at most 40 questions");
  await rows(page).first().getByRole("button", { name: /^Remove/ }).click();
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(39);
  await button(page, "Link and QR code").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await open(page, "view=marks");
  await pasteBox(page).focus();
  await page.keyboard.insertText("x".repeat(5_000_001));
  await expect(report(page)).toContainText("more than 5 MB");
  await expect(pasteBox(page)).toHaveValue("");
});

test("a task prints with its key, and travels as a file", async ({ page }, info) => {
  await open(page, "view=teach");
  await button(page, /^Find the move/).click();
  await button(page, "Worksheet").click();
  await expect(page.locator(".key li")).toHaveCount(6);
  const pdf = await page.pdf({ format: "A4", margin: { top: "12mm", bottom: "12mm", left: "12mm", right: "12mm" }, path: "target/screenshots/task.pdf" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  await page.keyboard.press("Escape");
  await button(page, "Link and QR code").click();
  await button(page, "More choices").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download as one file").click()]);
  await file.saveAs(info.outputPath("task.html"));
  await page.goto(`file://${info.outputPath("task.html")}`);
  await expect(page.getByText("Question 1 of 6")).toBeVisible();
});

test("Teach leads to worksheets, blank charts and the builder", async ({ page }) => {
  for (const [name, shown] of [["Random worksheets", ".key"], ["Blank chart", ".blank-rows"], ["Embed a board", ".builder"]]) {
    await open(page, "view=teach");
    await button(page, name).click();
    await expect(page.locator(shown).first()).toBeVisible();
  }
});
