// The whole game as one HTML file. The script writes itself into it, since it cannot always fetch its own text.

import { page } from "built";

/** @param {string} attributes Already escaped. */
export function downloadLink(attributes) {
  const html = `${page[0]}${attributes}${page[1]}(${bundle})()${page[2]}`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  link.download = "dawsons-kayles.html";
  return link;
}

/** @param {string} attributes Already escaped. */
export function download(attributes) {
  const link = downloadLink(attributes);
  link.click();
  // Safari asks before it saves, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
