// Boards to put counters on, drawn at their true size.

import { escaped } from "../html.js";

/** In millimetres, from one counter to the next. Eight fit across A4 or Letter. */
const PITCH = 22;

/**
 * @param {string} board `ring-12`, `row-5` or `rows-8-6-3`.
 * @param {string} name
 */
export function counters(board, name) {
  const lengths = board.split("-").slice(1).map(Number);
  const radius = PITCH / 2 / Math.sin(Math.PI / lengths[0]);
  /** @type {(place: number, row: number) => number[]} */
  const centre = board.startsWith("ring")
    ? (place) => [Math.sin, Math.cos].map((side) => radius * (1 - side((2 * Math.PI * place) / lengths[0])))
    : (place, row) => [place * PITCH, row * PITCH * 1.3];
  const centres = lengths.flatMap((length, row) => Array.from({ length }, (_, place) => centre(place, row).map((it) => it + PITCH / 2)));
  const [width, height] = [0, 1].map((axis) => Math.ceil(Math.max(...centres.map((it) => it[axis])) + PITCH / 2));
  const circles = centres.map(([x, y]) => `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${PITCH / 2 - 1}"/>`);
  const picture = `<svg width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" aria-hidden="true">${circles.join("")}</svg>`;
  return `<span class="counters">${escaped(name)}${picture}</span>`;
}
