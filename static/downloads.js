// Files that are made in the browser. Every `attributes` here is already escaped.

import { page } from "built";
import { strToU8, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/universal";
import { schedule } from "./scheduler.js";

/**
 * As the model's `Download` serialises.
 * @typedef {{ kind: "page", attributes: string }
 *   | { kind: "package", manifest: string, attributes: string }
 *   | { kind: "text", name: string, text: string }
 *   | { kind: "sheet", name: string, rows: (string | number | null)[][] }
 *   | { kind: "values", name: string, head: string, separator: string }
 *   | { kind: "picture", format: string }} Download
 */

/** @type {(file: Download, values: Uint16Array, picture: (format: string) => Promise<Blob>) => Promise<void>} */
export async function download(file, values, picture) {
  switch (file.kind) {
    case "page": return follow(singleFileLink(file.attributes));
    case "package": return savePackage(file.manifest, file.attributes);
    case "text": return saveText(file.name, [file.text]);
    case "sheet": return saveSheet(file.name, file.rows);
    case "values": return saveValues(file.name, file.head, file.separator, values);
    case "picture": return save(`dawsons-kayles.${file.format}`, await picture(file.format));
  }
}

/**
 * The whole game as one HTML file. The script writes itself into it, since it cannot always fetch its own text.
 * @param {string} attributes
 */
const singleFile = (attributes) => `${page[0]}${attributes}${page[1]}(${bundle})()${page[2]}`;

/**
 * @param {string} name
 * @param {Blob} blob
 */
function linkTo(name, blob) {
  return Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
}

/** @param {HTMLAnchorElement} link */
function follow(link) {
  link.click();
  // Safari asks before it saves, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} attributes */
export const singleFileLink = (attributes) => linkTo("dawsons-kayles.html", new Blob([singleFile(attributes)], { type: "text/html" }));

/** @type {(name: string, blob: Blob) => void} */
const save = (name, blob) => follow(linkTo(name, blob));

/** @type {(name: string, parts: BlobPart[]) => void} */
const saveText = (name, parts) => save(name, new Blob(parts, { type: name.endsWith(".csv") ? "text/csv" : "text/plain" }));

/** @type {(name: string, rows: (string | number | null)[][]) => Promise<void>} */
async function saveSheet(name, rows) {
  // The format keeps a name as text even when its cell is edited.
  const cells = rows.map((row) => row.map((value) => (typeof value === "string" ? { value, format: "@" } : value)));
  const columns = rows[0].map((title, index) => ({ width: index === 0 ? 24 : String(title).length + 2 }));
  save(name, await writeExcelFile(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob());
}

/** @type {(manifest: string, attributes: string) => void} */
function savePackage(manifest, attributes) {
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(singleFile(attributes)) }, { level: 1 });
  save("dawsons-kayles-scorm.zip", new Blob([new Uint8Array(zip)], { type: "application/zip" }));
}

/** As many lines as can be written in a few milliseconds. */
const LINES_IN_A_STEP = 20_000;

/** @type {(name: string, head: string, separator: string, values: Uint16Array) => void} */
function saveValues(name, head, separator, values) {
  const parts = [new Blob([head])];
  let done = 0;
  const step = () => {
    const lines = Array.from(values.subarray(done, done + LINES_IN_A_STEP), (value, index) => `${done + index}${separator}${value}\n`);
    parts.push(new Blob([lines.join("")]));
    done += lines.length;
    if (done === values.length) saveText(name, parts);
    return done === values.length;
  };
  schedule({ step, isUrgent: () => true });
}
