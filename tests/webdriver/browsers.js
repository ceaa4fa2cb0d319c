// Starts Firefox and WebKit under their own WebDriver servers.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";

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
