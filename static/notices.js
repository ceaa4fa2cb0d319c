// What is shown when the WebAssembly cannot draw: it failed to start, or it panicked.

/** @import { Parts, State } from "./wasm.js" */

/** @param {...(string | Node)} parts */
export function notice(...parts) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.cssText = "padding:2em 1em;font-family:system-ui,sans-serif;text-align:center";
  message.append(...parts);
  return message;
}

/**
 * @param {Parts["singleFile"]} singleFile
 * @param {string} attributes Already escaped.
 */
export function downloadLink(singleFile, attributes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([singleFile(attributes)], { type: "text/html" }));
  link.download = "dawsons-kayles.html";
  return link;
}

/**
 * A link that brings a game back. With no page to link to, it is the single file.
 * @param {State} state
 * @param {string | null} page
 * @param {Parts["singleFile"]} singleFile
 */
export function restoringLink(state, page, singleFile) {
  const pinned = Object.entries(state).slice(0, 7).map(([name, value]) => [name, String(value)]);
  let link = document.createElement("a");
  if (page && /^(https?|file):/i.test(page)) {
    const address = new URL(page);
    address.hash = "";
    for (const [name, value] of pinned) address.searchParams.set(name, value);
    link.href = address.href;
  } else {
    const escaped = pinned.map(([name, value]) => ` ${name}="${value.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`);
    link = downloadLink(singleFile, escaped.join(""));
  }
  link.textContent = "Carry on with this game";
  return link;
}
