// The service worker, and its copies of the pages.

import { bundled } from "./compile.js";
import { write, writePart } from "./folder.js";

/** @param {import("./site/index.js").Site[]} sites */
export async function writeWorker(sites) {
  // The host's own page may be another build's by the time that the worker fetches it.
  const copies = sites.flatMap(({ pages }) => Object.entries(pages)).map(([folder, html]) => [folder, writePart("index.html", html)]);
  const kept = new Set([...copies.map(([, copy]) => copy), ...sites.flatMap(({ needs }) => needs)]);
  write("service-worker.js", await bundled("static/entries/service-worker.js", { kept: [...kept], offlinePages: Object.fromEntries(copies) }));
}
