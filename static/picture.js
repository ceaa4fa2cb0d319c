// A board or a graph as a file. The styles are written into each shape, in forms that any program reads.

import { say } from "./words.js";

/** What can be saved as a picture. */
export const PICTURED = ".board, .graph";

const SVG = "http://www.w3.org/2000/svg";
/** A board is this wide in its own units. */
const BOARD_WIDTH = 10_000;
const SVG_PX = 600;
const PNG_PX = 1600;

const PAINTS = { fill: "fill-opacity", stroke: "stroke-opacity", "stop-color": "stop-opacity" };
const OF_A_SHAPE = ["stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "paint-order"];
const OF_A_TEXT = ["font-family", "font-size", "font-weight", "text-anchor", "text-decoration-line", "unicode-bidi"];
const GEOMETRY = /^(d|[xy]|c[xy]|r[xy]?|width|height|viewBox|transform|offset|id)$/;
/** XML has no way to write these, and a label may hold them. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** @type {(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function make(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children.map((child) => (typeof child === "string" ? child.replace(NOT_XML, " ") : child)));
  return element;
}

/**
 * Any CSS colour as `#rrggbb` and an opacity.
 * @param {CanvasRenderingContext2D} pixel
 * @param {string} paint
 * @returns {[string, number]}
 */
function plainPaint(pixel, paint) {
  if (/^(none|url)/.test(paint)) return [paint.replace(/\(".*#(\w+)"\)/, "(#$1)"), 1];
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = paint;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return [`#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`, alpha / 255];
}

/**
 * @param {Element} element
 * @param {CanvasRenderingContext2D} pixel
 * @returns {SVGElement}
 */
function flatten(element, pixel) {
  const [style, name] = [getComputedStyle(element), element.localName];
  /** @type {Record<string, string | number>} */
  const written = Object.fromEntries([...element.attributes].filter((it) => GEOMETRY.test(it.name)).map((it) => [it.name, it.value]));
  if (style.opacity !== "1") written.opacity = style.opacity;
  if (!written.transform && style.transform !== "none") written.transform = style.transform;
  if (name === "svg") written.overflow = "visible";
  if (/^(g|svg|linearGradient)$/.test(name)) return make(name, written, ...[...element.children].map((child) => flatten(child, pixel)));
  for (const [paint, opacity] of Object.entries(PAINTS).filter(([key]) => (key === "stop-color") === (name === "stop"))) {
    const [colour, alpha] = plainPaint(pixel, style.getPropertyValue(paint));
    Object.assign(written, { [paint]: colour, [opacity]: (alpha * Number(style.getPropertyValue(opacity))).toFixed(2) });
  }
  for (const key of { text: OF_A_TEXT, stop: [] }[name] ?? OF_A_SHAPE) written[key] = style.getPropertyValue(key).replaceAll("px", "");
  // Not every program knows `dominant-baseline` or `dy`, so the baseline itself is given.
  if (name === "text") written.y = Math.round(Number(written.y ?? 0) + 0.35 * parseFloat(style.fontSize));
  return make(name, written, element.textContent ?? "");
}

/**
 * What a `use` shows has no styles that can be read, so it is put in its place.
 * @param {Element} copy
 * @param {ShadowRoot} root
 */
function spellOut(copy, root) {
  for (const use of copy.querySelectorAll("use")) {
    const shape = root.querySelector(String(use.getAttribute("href")))?.cloneNode(true);
    if (!(shape instanceof Element)) continue;
    shape.removeAttribute("id");
    use.replaceWith(make("g", { class: use.getAttribute("class") ?? "" }, shape));
  }
  copy.querySelectorAll(".broken, .corners").forEach((unseen) => unseen.remove());
  copy.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
}

/**
 * @param {Element} cloth What has the felt as its background and the frame as its border.
 * @param {{ width: number, height: number, isRound: boolean }} size
 * @param {CanvasRenderingContext2D} pixel
 */
function felt(cloth, { width, height, isRound }, pixel) {
  const style = getComputedStyle(cloth);
  const [[fill, opacity], [stroke]] = [plainPaint(pixel, style.backgroundColor), plainPaint(pixel, style.borderTopColor)];
  const edge = width * (opacity > 0 ? 0.015 : 0.004);
  const shape = { x: edge / 2, y: edge / 2, width: width - edge, height: height - edge, rx: isRound ? (width - edge) / 2 : width / 30 };
  return make("rect", { ...shape, fill, "fill-opacity": opacity, stroke, "stroke-width": edge });
}

/**
 * @param {Element} shown
 * @param {ShadowRoot} root
 * @param {CanvasRenderingContext2D} pixel
 */
function drawing(shown, root, pixel) {
  const copy = /** @type {Element} */ (shown.cloneNode(true));
  shown.after(copy);
  try {
    spellOut(copy, root);
    const isGraph = copy instanceof SVGSVGElement;
    const tall = Number(getComputedStyle(copy).getPropertyValue("--tall"));
    const { width, height } = isGraph ? copy.viewBox.baseVal : { width: BOARD_WIDTH, height: BOARD_WIDTH * tall };
    const isRound = copy.matches(".round");
    const margin = isRound ? 0 : width / 40;
    const size = { width: width + 2 * margin, height: height + 2 * margin, isRound };
    const layers = (isGraph ? [copy] : [...copy.querySelectorAll(":scope > svg")]).map((layer) =>
      make("g", { opacity: getComputedStyle(layer).opacity, transform: `translate(${margin} ${margin})` }, ...[...layer.children].map((shape) => flatten(shape, pixel))),
    );
    const name = shown.getAttribute("aria-label") ?? "";
    const gradients = [...root.querySelectorAll(".definitions linearGradient")].map((gradient) => flatten(gradient, pixel));
    const cloth = shown.closest(".cloth") ?? shown.querySelector(".felt") ?? shown;
    const box = { viewBox: `0 0 ${size.width} ${size.height}`, width: SVG_PX, height: Math.round((SVG_PX * size.height) / size.width), role: "img" };
    return make("svg", box, make("title", {}, name), make("defs", {}, ...gradients), felt(cloth, size, pixel), ...layers);
  } finally {
    copy.remove();
  }
}

/**
 * @param {ShadowRoot} root
 * @param {unknown} format
 * @returns {Promise<Blob>}
 */
export async function picture(root, format) {
  if (format !== "svg" && format !== "png") throw new Error(say("call_bad_format"));
  const canvas = document.createElement("canvas");
  const [shown, pixels] = [root.querySelector(PICTURED), canvas.getContext("2d", { willReadFrequently: true })];
  if (!shown || !pixels) throw new Error(say("call_no_picture"));
  const text = new XMLSerializer().serializeToString(drawing(shown, root, pixels));
  if (format === "svg") return new Blob([text], { type: "image/svg+xml" });
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  Object.assign(canvas, { width: PNG_PX, height: Math.round((PNG_PX * image.height) / image.width) });
  pixels.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(say("call_no_picture"))))));
}
