import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since a test spends some of its time waiting for frames.
  workers: 3,
  // Only to end a hang: a busy machine can be three times as slow.
  timeout: 240_000,
  reporter: "dot",
  // A service worker would answer before a test's own routes. offline.spec.js allows it.
  use: { launchOptions: quickLaunchOptions, serviceWorkers: "block", viewport: { width: 1280, height: 720 }, actionTimeout: 15_000 },
});
