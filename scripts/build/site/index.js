// The pages of site/, in each language. They use dawsons-kayles.js, as any author's page would.

import { existsSync, readdirSync } from "node:fs";
import { bundled } from "../compile.js";
import { write, writePart } from "../folder.js";
import { icon } from "../html.js";
import { direction, languages } from "../words.js";
import { lessonPages } from "./lesson.js";

/**
 * @typedef {object} Site
 * @property {Record<string, string>} pages The HTML of each, by its folder.
 * @property {string[]} needs The addresses of all that those load.
 */

/** @param {string} language */
const folderOf = (language) => (language === "en" ? "" : `${language}/`);

/**
 * @param {string} tagScript Its address.
 * @returns {Promise<Site>}
 */
export async function writeSite(tagScript) {
  /** @param {string} name */
  const assets = async (name) => ({
    script: writePart(`${name}.js`, await bundled(`static/entries/${name}.js`)),
    styles: writePart(`${name}.css`, await bundled(`site/styles/${name}.css`)),
  });
  const kinds = { slides: { folder: "", ...(await assets("slides")) }, pack: { folder: "pack/", ...(await assets("pack")) } };

  /** @type {Record<string, string>} */
  const pages = {};
  for (const language of languages) {
    for (const lesson of readdirSync("site/en/slides")) {
      // As with messages, what is not translated yet is in English.
      const source = existsSync(`site/${language}/slides/${lesson}`) ? language : "en";
      const written = lessonPages(source, lesson);
      for (const kind of /** @type {const} */ (["slides", "pack"])) {
        const [{ folder, script, styles }, { title, body }] = [kinds[kind], written[kind]];
        const path = `${folderOf(language)}slides/${lesson}/${folder}`;
        const root = path.replace(/[^/]+/g, "..");
        pages[path] = `<!doctype html>
<html lang="${source}" dir="${direction(source)}" data-root="${root}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${root}${styles}">
<script defer src="${root}${script}"></script>
<script defer src="${root}${tagScript}"></script>
<body>
${body}
</body>
</html>
`;
        write(`${path}index.html`, pages[path]);
      }
    }
  }
  return { pages, needs: [tagScript, ...Object.values(kinds).flatMap(({ script, styles }) => [script, styles])] };
}
