// The languages, for the scripts and the HTML.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const languages = readdirSync("locales").filter((name) => existsSync(`locales/${name}/startup.ftl`));

const OUTSIDE_THE_WASM = ["startup.ftl", "site.ftl"];

/**
 * The source of each message and term by its name, with no comments.
 * @param {string} language
 */
function entries(language) {
  const files = readdirSync(`locales/${language}`).filter((name) => name.endsWith(".ftl") && !OUTSIDE_THE_WASM.includes(name));
  const text = files.map((name) => readFileSync(`locales/${language}/${name}`, "utf8")).join("\n");
  const sources = text.replace(/^#.*/gm, "").split(/^(?=[-a-z])/im).map((source) => source.trim());
  return Object.fromEntries(sources.map((source) => [source.split(/[ =]/)[0], source]));
}

/**
 * All that the WebAssembly says in a language. A message that it lacks is in English.
 * @param {string} language
 */
export const fluentText = (language) => Object.values({ ...entries("en"), ...entries(language) }).join("\n");

/** @param {string} language */
function startupMessages(language) {
  const fluent = new FluentBundle(language);
  const resource = new FluentResource(readFileSync(`locales/${language}/startup.ftl`, "utf8"));
  return Object.fromEntries(resource.body.map(({ id, value }) => [id, fluent.formatPattern(value ?? "")]));
}

/** @type {(language: string) => (key: string, values?: Record<string, string>) => string} */
export function siteMessages(language) {
  const fluent = new FluentBundle(language, { useIsolating: false });
  // The first that is added wins.
  for (const path of [language, "en"].map((it) => `locales/${it}/site.ftl`).filter((it) => existsSync(it))) {
    fluent.addResource(new FluentResource(readFileSync(path, "utf8")));
  }
  return (key, values) => {
    const pattern = fluent.getMessage(key)?.value;
    if (!pattern) throw new Error(`A page asks for ${key}, which locales/en/site.ftl lacks.`);
    return fluent.formatPattern(pattern, values);
  };
}

/** @param {string} language */
export const direction = (language) => entries(language).language_direction?.split(" = ")[1] ?? "ltr";

export const messages = Object.fromEntries(languages.map((language) => [language, startupMessages(language)]));
