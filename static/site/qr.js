// The QR code that sends pupils to an activity. It is drawn here, since only the browser knows the site's address.

import qrcode from "qrcode-generator";

/**
 * @param {HTMLAnchorElement} link
 * @param {{ qrName?: string, onlyHere?: string }} words
 */
export function drawQr(link, { qrName = "", onlyHere = "" }) {
  const code = qrcode(0, "M");
  code.addData(link.href);
  code.make();
  const picture = `data:image/svg+xml,${encodeURIComponent(code.createSvgTag({ cellSize: 1, margin: 4, scalable: true }))}`;
  const address = Object.assign(document.createElement("span"), { dir: "ltr", textContent: link.href.replace(/^https:\/\//, "") });
  link.append(Object.assign(new Image(), { src: picture, alt: qrName }), address);
  link.target = "_blank";
  if (["", "localhost", "127.0.0.1", "[::1]"].includes(link.hostname)) {
    link.after(Object.assign(document.createElement("small"), { textContent: onlyHere }));
  }
}
