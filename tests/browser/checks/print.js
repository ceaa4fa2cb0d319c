/** What would be missing or out of place on paper with backgrounds off. It runs in the page. */
export function faultsInPrint(app) {
  const isDark = (colour) => colour.match(/[\d.]+/g).slice(0, 3).every((part) => Number(part) < 40);
  const shown = (selector) => [...app.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const style = getComputedStyle;
  const faults = {
    controls: shown("button:not(.grid *, .blank-rows *, .strip *, .box, .piece), select"),
    paleWords: shown("span, b, small").filter((one) => !isDark(style(one).color)),
    paleNumbers: shown("text").filter((one) => !isDark(style(one).fill)),
    paleSkittles: [...shown(".discs").filter((one) => !isDark(style(one).stroke)), ...shown(".skittle").filter((one) => !style(one).getPropertyValue("--inked"))],
    unmarked: shown(".grid .P b").filter((one) => style(one).outlineStyle === "none"),
  };
  return Object.keys(faults).filter((name) => faults[name].length > 0);
}

/** Each piece of text that is drawn under 8 pt. It runs in the page, and looks inside every tag. */
export function typeUnder8Points() {
  const inside = (root) => [...root.querySelectorAll("*")].flatMap((one) => [one, ...(one.shadowRoot ? inside(one.shadowRoot) : [])]);
  const isOnlyHeard = (one) => one && (getComputedStyle(one).clipPath === "inset(50%)" || isOnlyHeard(one.parentElement));
  const hasWords = (one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const points = (one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? one.currentCSSZoom) * 0.75;
  const drawn = inside(document.body).filter((one) => hasWords(one) && one.checkVisibility() && !isOnlyHeard(one));
  return drawn.filter((one) => points(one) < 8).map((one) => `“${one.textContent}” is ${points(one).toFixed(1)} pt`);
}

const MARGIN = { top: "12mm", bottom: "12mm", left: "12mm", right: "12mm" };
/** What the margins leave of A4, in pixels. */
const PRINTED_WIDTH = 703;

/** How many pages it takes, and what is too small or too wide on them. */
export async function onPaper(page, format) {
  const screen = page.viewportSize();
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: PRINTED_WIDTH, height: 1000 });
  const faults = await page.evaluate(typeUnder8Points);
  // The browser would shrink everything to fit.
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push("it is wider than the page");
  const pages = (await page.pdf({ format, margin: MARGIN })).toString("latin1").match(/\/Type \/Page\b/g).length;
  await page.emulateMedia({ media: null });
  await page.setViewportSize(screen);
  return { pages, faults };
}
