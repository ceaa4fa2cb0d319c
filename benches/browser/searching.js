// Long work from cold: each figure is from a fresh page, with an empty cache.

/** @import { Game } from "../../npm/dawsons-kayles.js" */

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} origin
 */
export async function searching(browser, origin) {
  const page = await browser.newPage();
  /**
   * @template Given
   * @param {(given: Given) => Promise<unknown>} work
   * @param {Given} given
   */
  async function fromCold(work, given) {
    await page.goto(origin);
    await page.locator("[data-move]").first().waitFor();
    const started = performance.now();
    await page.evaluate(/** @type {(given: unknown) => Promise<unknown>} */ (work), given);
    return Math.round(performance.now() - started);
  }

  for (const places of [100, 120]) {
    const twoRows = [2, 4, 10, 13, 20, 35, places / 2 - 1].map((short) => `rows-${short}-${places - 2 - short}`);
    const boards = [`ring-${places}`, `row-${places - 1}`, `row-${places - 2}`, ...twoRows, `rows-14-23-${places - 40}`];
    let slowest = { time: 0, name: "" };
    for (const game of /** @type {Game[]} */ (["dawsons-kayles", "dawsons-chess"])) {
      for (const board of boards) {
        const time = await fromCold((given) => DawsonsKayles.analyze(given.board, { game: given.game, ending: "misere" }), { board, game });
        if (time > slowest.time) slowest = { time, name: `${game} ${board}` };
      }
    }
    console.log(`Misère, every move judged, slowest of ${boards.length * 2} boards of up to ${places} places: ${slowest.time} ms (${slowest.name})`);
  }
  for (const code of ["0.6", "0.76767676"]) {
    console.log(`20,000 values of ${code}: ${await fromCold((given) => DawsonsKayles.sequence(given, 20_000).then(() => {}), code)} ms`);
  }
  await page.close();
}
