// The two downloads that are zip files. Few people want them, so the page loads this only then.

import { strToU8, zipSync } from "fflate";
import writeExcelFile from "write-excel-file/universal";

/** @param {(string | number | null)[][]} rows */
export function excelFile(rows) {
  // The format keeps a name as text even when its cell is edited.
  const cells = rows.map((row) => row.map((value) => (typeof value === "string" ? { value, format: "@" } : value)));
  const columns = rows[0].map((title, index) => ({ width: index === 0 ? 24 : String(title).length + 2 }));
  return writeExcelFile(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob();
}

/** @type {(manifest: string, page: string) => Blob} */
export function coursePackage(manifest, page) {
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page) }, { level: 1 });
  return new Blob([new Uint8Array(zip)], { type: "application/zip" });
}
