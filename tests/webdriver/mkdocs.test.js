// A real MkDocs site, made from the snippets in the docs.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { snippet } from "../snippets.js";
import { inBrowser, screenshot, winByClicking } from "./browsers.js";

test("a board in an MkDocs site plays a game", async (context) => {
  const project = mkdtempSync(join(tmpdir(), "kayles-mkdocs-"));
  context.after(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, "docs"));
  cpSync("dist/dawsons-kayles.js", join(project, "docs/dawsons-kayles.js"));
  // The theme's highlighter is off because it would be fetched from another site.
  writeFileSync(join(project, "mkdocs.yml"), `site_name: Games\ntheme: { name: mkdocs, highlightjs: false }\n${snippet("mkdocs-config")}\n`);
  writeFileSync(join(project, "docs/index.md"), "# Home\n");
  writeFileSync(join(project, "docs/kayles.md"), `# Skittles\n\nTry *this* ring.\n\n${snippet("mkdocs-page")}\n\nDid you win?\n`);
  execFileSync("mkdocs", ["build", "--strict", "--quiet"], { cwd: project });

  const { driver, origin } = await inBrowser("firefox", join(project, "site"), context);
  await driver.get(`${origin}/kayles/`);
  await winByClicking(driver);
  await screenshot(driver, "mkdocs");
});
