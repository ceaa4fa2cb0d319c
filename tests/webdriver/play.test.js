// A whole game with real clicks, in the two engines that the Playwright tests do not cover.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { BROWSERS, screenshot } from "./browsers.js";

const BOARD = `document.querySelector("dawsons-kayles")`;

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`${name} wins a game by clicking`, async (context) => {
    const { server, origin } = await serve("dist", 0);
    context.after(() => server.close());
    const driver = await start();
    context.after(() => driver.quit());
    await driver.manage().window().setRect({ width: 1280, height: 850 });
    await driver.get(`${origin}/?board=ring-17`);
    const settled = () => driver.executeScript(`const { state } = ${BOARD}; return state?.turn !== "computer" && state`);
    let state = await driver.wait(settled, 20_000);
    while (!state.winner) {
      if (state.moves.length === 2) await screenshot(driver, `${name}-game`);
      const { winningMoves } = await driver.executeScript("return DawsonsKayles.analyze(arguments[0])", state.current);
      await (await driver.executeScript(`return ${BOARD}.shadowRoot.querySelector('[data-move="${winningMoves[0]}"]')`)).click();
      const before = state.moves.length;
      state = await driver.wait(settled, 20_000);
      assert.equal(state.moves[before], winningMoves[0]);
    }
    assert.equal(state.winner, "you");
    await screenshot(driver, `${name}-won`);
  });
}
