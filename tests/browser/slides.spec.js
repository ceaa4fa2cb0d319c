// The two lessons: their slides and their print packs, in every language.

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { factsIn } from "./checks/facts.js";
import { onPaper } from "./checks/print.js";
import { TRANSLATIONS, button, expect, expectAccessible, gap, open, scanned, test } from "./kit.js";

test.use({ viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });

const LESSONS = readdirSync("site/en/slides");
const folder = (lesson, language = "en") => `/${language === "en" ? "" : `${language}/`}slides/${lesson}/`;
const slide = (page) => page.locator(".slides > .present");
const counter = (page) => page.locator("nav output");
const boardState = (page) => slide(page).locator("dawsons-kayles").first().evaluate((tag) => tag.ready.then(() => tag.state));

async function visit(page, address) {
  await page.addInitScript(() => addEventListener("kayles-error", ({ detail }) => console.error(detail.message)));
  await page.goto(address);
  await page.locator("dawsons-kayles").evaluateAll((all) => Promise.all(all.map((tag) => tag.ready)));
}

/** What leaves the slide, lies over its board, or is too small for the back row. It runs in the page. */
function faultsInSlide(section) {
  const tags = [...section.querySelectorAll("dawsons-kayles")];
  const own = [...section.querySelectorAll(":is(h1, h2, p, table, img):not(aside *)")];
  const theirs = tags.flatMap((tag) => [...tag.shadowRoot.querySelectorAll("button:not(.move), p:not(.unseen), .board, .graph")]);
  const [faults, outer] = [[], section.getBoundingClientRect()];
  for (const one of [...own, ...theirs].filter((it) => it.checkVisibility({ visibilityProperty: true }))) {
    const [box, name] = [one.getBoundingClientRect(), `${one.localName} “${one.textContent.slice(0, 30)}”`];
    if (box.height < 2) continue;
    if (box.left < outer.left - 1 || box.right > outer.right + 1 || box.top < outer.top - 1 || box.bottom > outer.bottom + 1) faults.push(`${name} overflows`);
    if (one.matches("h1, h2, p, button") && one.scrollWidth > one.clientWidth + 1) faults.push(`${name} is clipped`);
    if (one.matches("h1, h2, p, button") && parseFloat(getComputedStyle(one).fontSize) < 18) faults.push(`${name} is small`);
    const covers = (other) => Math.min(box.right - other.left, other.right - box.left, box.bottom - other.top, other.bottom - box.top) > 1;
    if (own.includes(one) && tags.some((tag) => covers(tag.getBoundingClientRect()))) faults.push(`${name} covers a board`);
  }
  return faults;
}

/** What a translation must keep: the boards, the minutes, the kinds of note, the facts and the links. */
function skeleton(section) {
  const marked = section.querySelectorAll("dawsons-kayles, [data-minutes], [data-note], [data-fact], .sum, .qr, circle");
  return [...marked].map((one) => (one.dataset.fact ?? one.dataset.note ?? one.dataset.minutes ?? one.dataset.link ?? one.outerHTML)).sort();
}

const skeletons = async (page, parts) => Promise.all((await page.locator(parts).all()).map((part) => part.evaluate(skeleton)));

async function expectTrueFacts(page, least) {
  const facts = await page.locator("main").evaluate(factsIn);
  expect(facts.map(({ stated }) => stated)).toEqual(facts.map(({ found }) => found));
  expect(facts.length).toBeGreaterThan(least);
}

for (const lesson of LESSONS) {
  for (const language of ["en", ...TRANSLATIONS]) {
    test(`every slide of ${lesson} fits, is true and is the English one, in ${language}`, async ({ page }) => {
      await visit(page, folder(lesson));
      const english = await skeletons(page, ".slides > section");
      await visit(page, folder(lesson, language));
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(await skeletons(page, ".slides > section")).toEqual(english);
      await expectTrueFacts(page, 20);
      for (let number = 1; number <= english.length; number++) {
        await expect(counter(page)).toHaveText(`${number} / ${english.length}`);
        expect.soft(await slide(page).evaluate(faultsInSlide), `slide ${number}`).toEqual([]);
        // The first is right on some slides and wrong on others, and both bring more words.
        for (const choices of ["[data-answer]", "[data-move]"]) {
          const first = slide(page).locator(choices).first();
          if ((await first.count()) === 0) continue;
          await first.press("Enter");
          expect.soft(await slide(page).evaluate(faultsInSlide), `slide ${number}, answered`).toEqual([]);
          break;
        }
        await page.keyboard.press("PageDown");
      }
      const address = new URL(await scanned(page));
      expect([address.pathname, address.searchParams.get("lang") ?? "en"]).toEqual(["/", language]);
      await page.goto(address.href);
      await expect(page.locator(".pips i")).toHaveCount(6);
    });

    test(`the print pack of ${lesson} is true and fits its pages, in ${language}`, async ({ page }) => {
      await visit(page, `${folder(lesson)}pack/`);
      const english = await skeletons(page, ".sheet");
      await visit(page, `${folder(lesson, language)}pack/`);
      expect(await skeletons(page, ".sheet")).toEqual(english);
      await expectTrueFacts(page, 30);
      expect((await onPaper(page, "A4")).faults).toEqual([]);
      // The notes take what they need. The boards, the worksheet and the key have one page each.
      await page.locator(".sheet").last().evaluate((notes) => notes.remove());
      for (const format of ["A4", "Letter"]) expect((await onPaper(page, format)).pages, format).toBe(3);
    });
  }

  test(`${lesson} takes 45 minutes, and each slide has few words and all its notes`, async ({ page }) => {
    await visit(page, folder(lesson));
    const slides = await page.locator(".slides > section").evaluateAll((all) =>
      all.map((one) => ({
        minutes: Number(one.querySelector("[data-minutes]").dataset.minutes),
        notes: [...one.querySelectorAll("[data-note]")].map((note) => note.dataset.note),
        words: [...one.querySelectorAll(":is(h1, p):not(aside *, :has(.qr))")].map((it) => it.textContent).join(" ").split(" ").length,
      })),
    );
    expect(slides.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
    for (const { notes, words } of slides) {
      expect(notes).toEqual(expect.arrayContaining(["Ask", "Expect", "Answer"]));
      expect(words).toBeLessThanOrEqual(20);
    }
    await expectAccessible(page);
  });
}

test("a clicker always turns the slide, which is clean when it is next shown and kept by a reload", async ({ page }) => {
  await open(page, "lesson=p-and-n");
  await page.locator("[data-answer=P]").click();
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await open(page, "view=teach");
  const before = await stored();
  await page.getByRole("link", { name: "Open the slides" }).first().click();
  await gap(slide(page), "1-2").click();
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^2 /);
  await gap(slide(page), "3-4").focus();
  for (const key of ["Enter", "Escape", ".", "PageUp"]) await page.keyboard.press(key);
  await expect(counter(page)).toHaveText(/^1 /);
  expect((await boardState(page)).moves).toEqual([]);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("PageDown");
  await slide(page).locator("[data-answer=first]").click();
  await page.reload();
  await expect(counter(page)).toHaveText(/^5 /);
  await expect(slide(page).locator("[data-answer=first]")).toBeVisible();
  await expect(slide(page).locator(".feedback")).toHaveCount(0);
  expect(await stored()).toBe(before);
  await page.goBack();
  await expect(page.locator(".teach-home")).toBeVisible();
});

test("the notes show beside the slide, or in a window of their own that follows it", async ({ page }) => {
  await visit(page, `${folder("p-and-n")}#/3`);
  await expect(page.getByText("Any move wins").filter({ visible: true })).toHaveCount(0);
  await button(page, "Notes").click();
  await expect(page.locator(".shown-notes")).toContainText("Any move wins");
  expect(await slide(page).evaluate(faultsInSlide)).toEqual([]);
  await expect(slide(page).locator("h1")).toBeInViewport({ ratio: 1 });
  await button(page, "Notes").click();
  await expect(page.locator(".shown-notes")).toBeHidden();
  const [notes] = await Promise.all([page.waitForEvent("popup"), button(page, "Notes in a second window").click()]);
  await expect(notes.locator(".speaker-controls-notes")).toContainText("Any move wins");
  await expect(notes.frameLocator("#current-slide iframe").locator(".present .board")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(notes.locator(".speaker-controls-notes")).toContainText("Have we tried every first move?");
});

test("from a folder with no host, Teach leads to the slides, the pack and back", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/index.html")}?view=teach&lang=es`);
  await page.locator(".lesson-cards a").first().click();
  await gap(slide(page), "1-2").click();
  await page.locator("nav [data-page]").click();
  await expect(page.locator(".counters").first()).toBeVisible();
  await page.locator("nav [data-link]").click();
  await expect(page.locator(".app[lang=es] .teach-home")).toBeVisible();

  await page.goto(`${pathToFileURL("dist/dawsons-kayles.html")}?view=teach`);
  await button(page, "Open it in Learn").first().click();
  await expect(page.getByText("Step 1 of 8")).toBeVisible();
});
