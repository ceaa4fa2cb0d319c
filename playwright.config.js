import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A busy machine can starve a test. One that needs the second try is still listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
