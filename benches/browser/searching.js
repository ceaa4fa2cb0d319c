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
  for (const game of /** @type {Game[]} */ (["dawsons-kayles", "kayles", "0.77777777"])) {
    const places = game === "dawsons-kayles" ? 60 : 40;
    const times = [];
    for (const ending of /** @type {const} */ (["normal", "misere"])) {
      for (const board of [`ring-${places}`, `row-${places - 1}`]) {
        times.push(await fromCold((given) => DawsonsKayles.remoteness(given.board, given), { board, game, ending }));
      }
    }
    console.log(`Remoteness in ${game}, slowest ring or row of ${places} places: ${Math.max(...times)} ms`);
  }
  for (const game of /** @type {Game[]} */ (["0.6", "0.777", "0.77777777"])) {
    const time = await fromCold((given) => DawsonsKayles.analyze("row-39", { game: given, ending: "misere" }), game);
    console.log(`Misère ${game}, every move on 40 places: ${time} ms`);
  }
  await page.close();
}
