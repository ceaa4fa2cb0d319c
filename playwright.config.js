import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Only to end a hang: a busy machine can be three times as slow.
  timeout: 240_000,
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
