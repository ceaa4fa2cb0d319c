// Fills in index.html, which is the pattern for both the page and the single file.

import { readFileSync } from "node:fs";
import { languages, messages } from "./words.js";

/** @param {string} text */
export const escaped = (text) => text.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("static/pictures/icon.svg", "utf8").trim())}`;

/** @param {string} script One that is to be written inside HTML. */
export function inline(script) {
  if (/<!--|<\/script/i.test(script)) throw new Error("A script holds text that would end it early inside HTML.");
  return script;
}

/** @type {(key: string, language?: string) => string} */
export function said(key, language = "en") {
  if (!messages.en[key]) throw new Error(`index.html asks for ${key}, which locales/en/startup.ftl lacks.`);
  return escaped(messages[language][key] ?? messages.en[key]);
}

/**
 * Without JavaScript nothing can choose a language, so `{{ every key }}` says it in all.
 * @param {string} pattern
 * @param {{ head: string, scripts: string }} parts
 */
export function filled(pattern, { head, scripts }) {
  return pattern
    .replace(/\{\{ (startup_\w+) \}\}/g, (_, key) => said(key))
    .replace(/\{\{ every (\w+) \}\}/g, (_, key) => languages.map((it) => `<p lang="${it}" dir="auto">${said(key, it)}</p>`).join(""))
    .replace("{{ icon }}", icon)
    .replace('<meta name="more">', () => head)
    .replace("{{ scripts }}", () => scripts);
}
