// Takes the README's picture from dist/. Usage: node scripts/screenshot.js

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";

const { server, origin } = await serve("dist", 0);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
await page.goto(`${origin}/?board=ooooooooo.oooo.oooo.ooo.&moves=16-17,18-19&analysis=on&seed=readme`);
await page.locator('[data-move="3-4"]').hover();
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
server.close();
