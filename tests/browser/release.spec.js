// Recordings from a release. A failure here is a broken promise, not a value to update.

import { readFileSync } from "node:fs";
import { observeElement, observePage } from "../release/observe.js";
import { button, expect, open, test } from "./kit.js";

const recorded = (name) => readFileSync(`tests/release/${name}`, "utf8");

test("a released link, and the address that the release made of it, restore the same", async ({ page }) => {
  for (const { query, address, ...restored } of JSON.parse(recorded("links.json"))) {
    for (const link of [query, address]) {
      await open(page, link);
      // A link names a lesson, and not the boards that the lesson teaches with.
      const boards = link.includes("lesson=") ? { offered: expect.any(String) } : {};
      expect.soft(await observePage(page), link).toEqual({ ...restored, ...boards });
    }
  }
});

test("the element's members and events, and the engine's functions, are as released", async ({ page }) => {
  await open(page);
  // A message lists a setting's values, and a setting may gain more.
  const withoutChoices = (key, value) => (key === "message" ? expect.stringContaining(value.replace(/(is not one of).*/, "$1")) : value);
  expect(await observeElement(page)).toMatchObject(JSON.parse(recorded("element.json"), withoutChoices));
});

test("the tasks and codes that e6c2836 stored move to the mark book, and its chat goes", async ({ page }) => {
  await open(page);
  await page.evaluate((text) => localStorage.setItem("dawsons-kayles-work", text), recorded("e6c2836/work.txt"));
  await open(page, "view=marks");
  await button(page, /^Week 1/).click();
  await expect(page.locator(".results tbody th")).toHaveText(["Álvaro", "Ana"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("dentist");
});

test("a released stored item opens whole, and stays as it is", async ({ page }) => {
  await open(page);
  await page.evaluate((text) => localStorage.setItem("dawsons-kayles", text), recorded("stored.txt"));
  await open(page);
  expect(await observePage(page)).toMatchObject({ theme: "dark", pace: "slow", state: { opponent: "easy" } });
  await open(page, "board=row-9");
  expect(await observePage(page)).toMatchObject({ isStraight: true });
  await open(page, "view=learn");
  await expect(button(page, /✓/)).toHaveCount(10);
  expect(await page.evaluate(() => localStorage.getItem("dawsons-kayles"))).toBe(recorded("stored.txt"));
});
