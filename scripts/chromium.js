// Finds a Chromium for the tests. Run by itself, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** @param {string[]} names Commands to look for on PATH. */
function optionsFor(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [
    process.env.CHROMIUM ?? "",
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ];
  return { executablePath: candidates.find((path) => existsSync(path)), args: ["--disable-quic"] };
}

/** The whole browser, as people have it. Benchmarks need that. */
export const launchOptions = optionsFor(NAMES);

/** The same engine without the browser's own windows, if it is installed: a test starts in half the time. */
export const quickLaunchOptions = optionsFor(["chromium-headless-shell", ...NAMES]);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!launchOptions.executablePath) process.exit(1);
  console.log(launchOptions.executablePath);
}
