// Every kind of screen, opened once and then looked at in each size, theme and language, and on paper.

import { faultsInLayout } from "./checks/layout.js";
import { faultsInPrint, typeUnder8Points } from "./checks/print.js";
import { expectTranslated } from "./checks/words.js";
import { TRANSLATIONS, change, expect, expectAccessible, open, setFontSize, show, test } from "./kit.js";
import { SCREENS } from "./screens.js";

/** The last two are a phone held sideways, and 1280x720 at 200% zoom. */
const SIZES = [[320, 568], [390, 664], [768, 1024], [1280, 720], [1920, 1080], [740, 300], [640, 360]];
const WIDTHS_IN_EVERY_LANGUAGE = [320, 768, 1280];
const AXE_LOOKS = [[1280, "light", "en"], [1280, "dark", "en"], [320, "dark", "en"], [320, "light", "en"], [320, "light", "de"], [320, "light", "ar"]];
const BOARDS = ["2", "deal-17", "deal-60", "deal-200"].flatMap((board) => ["circle", "line"].map((layout) => `board=${board}&layout=${layout}&analysis=on`));
/** The name in a code, and the names that a message about `pace` lists. */
const QUOTED = { "hand-in=": "Zoe", "pace=": "normal slow instant" };

const app = (page) => page.locator(".app").first();

async function expectAccessibleEverywhere(page) {
  for (const [width, colorScheme, lang] of AXE_LOOKS) {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    await change(page, { lang });
    await expectAccessible(page, `${width} px, ${colorScheme}, ${lang}`);
  }
}

async function expectNoEnglish(page, query) {
  const quoted = Object.keys(QUOTED).filter((setting) => query.includes(setting)).map((setting) => QUOTED[setting]);
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const lang of ["uk", "ar"]) {
    await change(page, { lang });
    await expectTranslated(page, lang, `${query} ${quoted}`);
  }
}

/** Light, dark and forced colours share one layout. */
async function expectToFitEverywhere(page) {
  for (const [theme, languages] of [["light", TRANSLATIONS], ["projector", []]]) {
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      for (const lang of ["en", ...(WIDTHS_IN_EVERY_LANGUAGE.includes(width) ? languages : [])]) {
        await change(page, { theme, lang });
        expect.soft(await app(page).evaluate(faultsInLayout), `${theme}, ${lang}, ${width}x${height}`).toEqual([]);
      }
    }
  }
}

async function expectToFitLargeType(page) {
  await setFontSize(page, 32);
  for (const [width, height] of [[390, 664], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    await change(page, { theme: "light", lang: "en" });
    expect.soft(await app(page).evaluate(faultsInLayout), `32 px type, ${width}x${height}`).toEqual([]);
  }
  await setFontSize(page, 16);
}

async function expectToPrintInBlack(page) {
  await page.setViewportSize({ width: 1280, height: 720 });
  await change(page, { theme: "dark", lang: "en" });
  await page.emulateMedia({ media: "print" });
  expect.soft(await app(page).evaluate(faultsInPrint), "on paper").toEqual([]);
  expect.soft(await page.evaluate(typeUnder8Points)).toEqual([]);
}

for (const [query, clicks] of SCREENS) {
  test(`?${query} ${clicks.join(", ")} is accessible, translated, fits and prints`, async ({ page }) => {
    await show(page, [`seed=k&${query}`, clicks]);
    await expectAccessibleEverywhere(page);
    await expectNoEnglish(page, query);
    await expectToFitEverywhere(page);
    await expectToFitLargeType(page);
    await expectToPrintInBlack(page);
  });
}

for (const query of BOARDS) {
  test(`?${query} fits`, async ({ page }) => {
    await open(page, `seed=k&${query}`);
    await expectToFitEverywhere(page);
  });
}

test("the menu and the messages about a bad link are translated", async ({ page }) => {
  for (const screen of [["", ["Menu"]], ["board=six&moves=1+2&code=9", []]]) {
    await show(page, screen);
    await expectNoEnglish(page, screen[0]);
  }
});

test("in forced colours no text takes the colour of its background", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  for (const query of ["", "view=table", "view=learn"]) {
    await open(page, query);
    const hidden = await page.locator(".app").evaluate((app) => {
      const paper = getComputedStyle(app).backgroundColor;
      return [...app.querySelectorAll("button, b")].filter((one) => getComputedStyle(one).color === paper).map((one) => one.textContent);
    });
    expect(hidden).toEqual([]);
  }
});
