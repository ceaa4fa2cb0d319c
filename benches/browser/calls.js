// A script's loop of short calls to the engine.

const CALLS = 100_000;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function calls(browser, origin) {
  const page = await browser.newPage();
  await page.goto(origin);
  await page.locator("[data-move]").first().waitFor();
  for (const name of /** @type {const} */ (["analyze", "grundy"])) {
    const { each, stall } = await page.evaluate(async ({ name, count }) => {
      const call = name === "analyze" ? () => DawsonsKayles.analyze("row-199") : () => DawsonsKayles.grundy(199);
      const started = performance.now();
      let [drawn, longest] = [started, 0];
      let frame = requestAnimationFrame(function note() {
        [longest, drawn] = [Math.max(longest, performance.now() - drawn), performance.now()];
        frame = requestAnimationFrame(note);
      });
      for (let done = 0; done < count; done++) await call();
      cancelAnimationFrame(frame);
      return { each: ((performance.now() - started) * 1000) / count, stall: Math.max(longest, performance.now() - drawn) };
    }, { name, count: CALLS });
    console.log(`${CALLS} calls of ${name} on a row of 199: ${each.toFixed(1)} µs each, and at most ${Math.round(stall)} ms between frames`);
  }
  await page.close();
}
