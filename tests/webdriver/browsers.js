// Starts Firefox and WebKit under their own WebDriver servers.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { serve } from "../../scripts/serve.js";

const SCREENSHOTS = "target/screenshots";

const onPath = (...names) =>
  process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);

export const BROWSERS = {
  firefox() {
    const options = new firefox.Options().setBinary(onPath("firefox-esr", "firefox"));
    const service = new firefox.ServiceBuilder(onPath("geckodriver"));
    return new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build();
  },

  async webkit() {
    const service = new remote.DriverService.Builder(onPath("WebKitWebDriver")).setLoopback(true).build();
    const executor = new http.Executor(service.start().then((url) => new http.HttpClient(url)));
    return WebDriver.createSession(executor, { browserName: "MiniBrowser" }, () => service.kill());
  },
};

export async function screenshot(driver, name) {
  // Lets skittles finish falling, and WebKit's software renderer catch up.
  await driver.sleep(1200);
  mkdirSync(SCREENSHOTS, { recursive: true });
  writeFileSync(join(SCREENSHOTS, `${name}.png`), await driver.takeScreenshot(), "base64");
}

/** Serves a folder and opens a browser, both for as long as the test lasts. */
export async function inBrowser(name, folder, context) {
  const { server, origin } = await serve(folder, 0);
  context.after(() => server.close());
  const driver = await BROWSERS[name]();
  context.after(() => driver.quit());
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return { driver, origin };
}

const BOARD = `document.querySelector("dawsons-kayles")`;

/** Waits for something inside the board: the first match for `selector` that has this text or label. */
export const find = (driver, selector, text = "") =>
  driver.wait(
    () => driver.executeScript(`return [...(${BOARD}?.shadowRoot?.querySelectorAll(arguments[0]) ?? [])].find((one) => [one.textContent, one.ariaLabel].join().includes(arguments[1]))`, selector, text),
    20_000,
    `nothing matched ${selector} ${text}`,
  );

export async function winByClicking(driver) {
  const settled = () => driver.wait(() => driver.executeScript(`const { state } = ${BOARD}; return state?.turn !== "computer" && state`), 20_000);
  let state = await settled();
  while (!state.winner) {
    const { winningMoves } = await driver.executeScript("return DawsonsKayles.analyze(arguments[0].current, arguments[0])", state);
    await (await find(driver, `[data-move="${winningMoves[0]}"]`)).click();
    const before = state.moves.length;
    state = await settled();
    assert.equal(state.moves[before], winningMoves[0]);
  }
  assert.equal(state.winner, "you");
}
