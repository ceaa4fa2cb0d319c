// The mark book as a teacher reads it, and a pupil who hands in from a device of their own.

import { button, element, expect } from "./kit.js";
import { Pupil } from "./pupil.js";

export const pasteBox = (page) => page.locator("[data-control=codes]");
export const report = (page) => page.locator(".report [role=status] p");
export const cells = (page) => page.locator(".results tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));

/** Every page's heading, with its rows. */
export async function wholeBook(page) {
  const book = {};
  await expect(page.locator(".pages")).toBeVisible();
  for (const card of await button(page.locator(".pages"), /./).all()) {
    await card.click();
    await expect(button(page, "Delete this page")).toBeVisible();
    book[await page.locator(".page-title").textContent()] = await cells(page);
  }
  return book;
}

/** Does the whole task, going wrong in the questions whose numbers are in `wrong`. */
export async function handIn(browser, link, name, wrong = []) {
  const page = await browser.newPage();
  await page.goto(link);
  const { outOf } = await element(page).evaluate((board) => board.ready.then(() => board.question));
  const pupil = new Pupil(page);
  await pupil.work(outOf, wrong);
  const sent = { code: await pupil.handIn(name), link: await page.locator("[data-hand-in]").getAttribute("href") };
  await page.close();
  return sent;
}
