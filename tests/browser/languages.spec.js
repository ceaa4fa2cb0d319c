// Six languages: how one is chosen, what is left in English, and what Arabic turns round.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expectTranslated } from "./checks/words.js";
import { allReady, test } from "./host.js";
import { PHONE, awaitReply, button, change, element, expect, expectAccessible, gap, open, show, skittle, state } from "./kit.js";
import { Pupil } from "./pupil.js";

const said = (language, key) => readFileSync(`locales/${language}/startup.ftl`, "utf8").match(new RegExp(`^${key} = (.*)`, "m"))[1];
const spoken = (scope) => scope.locator(".app").first().getAttribute("lang");

async function chooseLanguage(page, name) {
  await page.locator(".menu-button").click();
  const [code] = await page.locator(".languages select").selectOption({ label: name });
  await expect(page.locator(".app")).toHaveAttribute("lang", code);
  await page.keyboard.press("Escape");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the menu names each language in its own words, and a change loses nothing", async ({ page }) => {
    await open(page, "seed=a&pace=instant");
    await gap(page, "1-2").tap();
    await awaitReply(page);
    const game = await state(page);
    await button(page, "Menu").tap();
    await expect(page.locator(".languages option")).toContainText(["العربية", "Deutsch", "English", "Español", "Français", "Українська"]);
    await expect(page.getByText("model-translated, and not checked by native speakers")).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Language").selectOption("ar");
    await expect(page.locator(".app")).toHaveAttribute("lang", "ar");
    await expectAccessible(page);
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload().then(() => allReady(page));
      await expect(page.locator("html")).toHaveAttribute("lang", "ar");
      await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
      await expect(page).toHaveTitle(/^\P{Script=Latin}+$/u);
      expect(await state(page)).toEqual(game);
    }
  });
});

test("what is half typed outlasts a change of language", async ({ page }) => {
  await open(page, "teach=builder");
  await page.locator(".add-box input").fill("rows-6");
  await chooseLanguage(page, "Deutsch");
  expect(await spoken(page)).toBe("de");
  await expect(page.locator(".add-box input")).toHaveValue("rows-6");
  await open(page, "view=marks&lang=en");
  await page.locator(".paste").pressSequentially("KLS2-BQ");
  await chooseLanguage(page, "Français");
  await expect(page.locator(".paste")).toHaveValue("KLS2-BQ");
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the page and the offline file speak Spanish, unless a link or a person says otherwise", async ({ page }) => {
    await page.goto(pathToFileURL(resolve("dist/dawsons-kayles.html")).href);
    expect(await spoken(page)).toBe("es");
    await open(page);
    expect(await spoken(page)).toBe("es");
    await chooseLanguage(page, "Français");
    for (const [query, language] of [["", "fr"], ["lang=UK_ua", "uk"], ["lang=tlh", "en"], ["", "fr"]]) {
      await open(page, query);
      expect(await spoken(page), query).toBe(language);
    }
  });

  test("a tag speaks the nearest lang around it, and follows it", async ({ page, host, script }) => {
    await host.show(`${script}<dawsons-kayles></dawsons-kayles><section lang="de-AT"><dawsons-kayles></dawsons-kayles><dawsons-kayles lang="ar"></dawsons-kayles></section>`);
    const all = () => page.locator(".app").evaluateAll((apps) => apps.map((app) => `${app.lang} ${getComputedStyle(app).direction}`));
    await expect.poll(all).toEqual(["en ltr", "de ltr", "ar rtl"]);
    await page.evaluate(() => Object.assign(document.documentElement, { lang: "uk", dir: "rtl" }));
    await expect.poll(all).toEqual(["uk ltr", "de ltr", "ar rtl"]);
    await page.evaluate(() => document.querySelector("section").prepend(document.querySelector("dawsons-kayles")));
    await expect.poll(all).toEqual(["de ltr", "de ltr", "ar rtl"]);
    await expect(page).toHaveTitle("Host");
  });

  test("a tag inside another component follows the lang in that component", async ({ page, host, script }) => {
    await host.show(`${script}<div id="outer"><template shadowrootmode="open"><div lang="fr"><dawsons-kayles></dawsons-kayles></div></template></div>`);
    await expect(page.locator(".app")).toHaveAttribute("lang", "fr");
    await page.locator("#outer > div").evaluate((div) => div.removeAttribute("lang"));
    await expect(page.locator(".app")).toHaveAttribute("lang", "en");
  });

  test("the words before the script has come, and those for a browser that cannot run it, are translated", async ({ page }) => {
    await page.route("**/page-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }), { times: 1 });
    await page.goto("/");
    await expect(page.locator("dawsons-kayles > p")).toHaveText(said("es", "startup_loading"));
    await page.addInitScript(() => {
      localStorage.setItem("dawsons-kayles", "version 1\nlang=uk");
      delete globalThis.WebAssembly;
    });
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(said("uk", "startup_no_webassembly"));
    await expect(page).toHaveTitle(said("uk", "startup_title"));
  });
});

for (const language of ["uk", "ar"]) {
  test(`in ${language} feedback and a worksheet have no English, and their notation keeps its order`, async ({ page }) => {
    let notations = 0;
    const read = async () => (notations += await expectTranslated(page, page.url()));
    const pupil = Object.assign(new Pupil(page), { afterSlip: read });
    for (const lesson of ["find-the-move", "mex"]) {
      await open(page, `lesson=${lesson}&lang=${language}&pace=instant`);
      for (let step = 0; step < 4; step++) {
        await pupil.solve(true);
        await read();
        await pupil.next();
      }
    }
    await show(page, ["view=practice&level=3&seed=a", ["Worksheet"]]);
    await change(page, { lang: language });
    await read();
    expect(notations).toBeGreaterThan(3);
  });
}

test("in Arabic the page runs from the right, the board still counts clockwise, and Arabic digits can be typed", async ({ page }) => {
  await open(page, "lang=ar");
  await page.getByRole("spinbutton").fill("١٢");
  await page.keyboard.press("Enter");
  expect((await state(page)).board).toBe("ring-12");
  const [title, menu] = [await page.locator(".title").boundingBox(), await page.locator(".menu-button").boundingBox()];
  expect(title.x).toBeGreaterThan(menu.x);
  const [top, right, left] = [await skittle(page, 1), await skittle(page, 4), await skittle(page, 10)];
  expect([left.x < top.x, top.x < right.x]).toEqual([true, true]);
  await gap(page, "3-4").click();
  expect((await element(page).evaluate((board) => board.state.moves))[0]).toBe("3-4");
  expect((await gap(page, "9-10").or(gap(page, "10-11")).or(gap(page, "8-9")).or(gap(page, "11-12")).first().boundingBox()).x).toBeLessThan(top.x);
});

test("in Arabic a list runs from the right, even one of Latin words", async ({ page }) => {
  await open(page, "lang=ar&pace=warp");
  const lefts = await page.locator(".problems p span").evaluate(({ firstChild: text }) =>
    ["normal", "slow"].map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts[0]).toBeGreaterThan(lefts[1]);
});

test("Undo's shortcut works on a Ukrainian keyboard", async ({ page }) => {
  await open(page, "lang=uk&moves=1-2,5-6");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "я", code: "KeyZ", modifiers: 2 });
  expect((await state(page)).moves).toEqual([]);
});
