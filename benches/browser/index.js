// Browser figures for docs/performance.md, measured in Chromium on the release build.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import { serve } from "../../scripts/serve.js";
import { calls } from "./calls.js";
import { crowd } from "./crowd.js";
import { loading } from "./loading.js";
import { marking } from "./marking.js";
import { idleness, moves } from "./moves.js";
import { searching } from "./searching.js";
import { sequences } from "./sequences.js";

const { server, origin } = await serve("dist", 0);
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}`);
for (const [name, measure] of Object.entries({ loading, moves, idleness, calls, searching, sequences, marking, crowd })) {
  if ((process.argv[2] ?? name) === name) await measure(browser, origin);
}
await browser.close();
server.close();
