// The longest task when a page asks for a great deal at once.

/** Runs in the page. A task is too short to be reported if it takes under 50 ms. */
function watchTasks() {
  const seen = { longest: 0 };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longest = Math.max(seen.longest, duration);
  }).observe({ type: "longtask" });
  Object.assign(globalThis, { seen });
}

/** @type {Record<string, () => Promise<unknown>>} */
const DEMANDS = {
  "200 tags": () => {
    document.body.innerHTML = `<dawsons-kayles style="min-height:558px"></dawsons-kayles>`.repeat(200);
    return Promise.all([...document.querySelectorAll("dawsons-kayles")].map((board) => board.ready));
  },
  "200 tags with no height reserved": () => {
    document.body.innerHTML = "<dawsons-kayles></dawsons-kayles>".repeat(200);
    return Promise.all([...document.querySelectorAll("dawsons-kayles")].map((board) => board.ready));
  },
  "40 calls for 20,000 values of 0.6": () => Promise.all(Array.from({ length: 40 }, () => DawsonsKayles.sequence(".6", 20_000))).then(() => {}),
};

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function crowd(browser, origin) {
  for (const [name, demand] of Object.entries(DEMANDS)) {
    const page = await browser.newPage();
    await page.goto(origin);
    await page.locator("[data-move]").first().waitFor();
    await page.evaluate(watchTasks);
    const started = performance.now();
    await page.evaluate(demand);
    const took = Math.round(performance.now() - started);
    await page.waitForTimeout(500);
    const { longest } = await page.evaluate(() => Reflect.get(globalThis, "seen"));
    console.log(`${name}: done in ${took} ms, and the longest task took ${longest || "under 50"} ms`);
    await page.close();
  }
}
