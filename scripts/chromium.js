// Finds a Chromium for the tests. Run by itself, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const launchOptions = {
  executablePath: [
    process.env.CHROMIUM ?? "",
    ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((path) => existsSync(path)),
  args: ["--disable-quic"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!launchOptions.executablePath) process.exit(1);
  console.log(launchOptions.executablePath);
}
