// What the page tells other programs about itself. Each writes its files, and returns its HTML.

import { readFileSync } from "node:fs";
import sharp from "sharp";
import { write } from "./folder.js";
import { escaped, said } from "./html.js";
import { messages } from "./words.js";

const FELT = "#1d5a4f";

export async function homeScreen() {
  /** @param {number} side */
  const icon = async (side) =>
    write(`kayles-pictures/icon-${side}.png`, await sharp("static/pictures/icon.svg").resize(side).flatten({ background: FELT }).png().toBuffer());
  const icons = await Promise.all([192, 512].map(async (side) => ({ src: await icon(side), sizes: `${side}x${side}`, type: "image/png", purpose: "any maskable" })));
  const { startup_title: name, startup_description: description } = messages.en;
  const manifest = { name, short_name: "Kayles", description, start_url: "./", scope: "./", display: "standalone", background_color: FELT, icons };
  return `<link rel="manifest" href="${write("kayles.webmanifest", JSON.stringify(manifest))}">\n<link rel="apple-touch-icon" href="${await icon(180)}">\n`;
}

/**
 * It has no `og:url`, which would take the game out of a link.
 * @param {string} [publicAddress] Of the folder. Many chats show a picture only from a whole address.
 */
export function linkPreview(publicAddress) {
  if (publicAddress && !/^https?:\/\/[^\s/]/i.test(publicAddress)) throw new Error(`PUBLIC_URL must begin with https:// or http://, and is “${publicAddress}”.`);
  const path = write("kayles-pictures/preview.png", readFileSync("static/pictures/preview.png"));
  const folder = publicAddress?.replace(/(\/index\.html|\/*)([?#].*)?$/, "/");
  const properties = {
    type: "website",
    title: said("startup_title"),
    description: said("startup_description"),
    image: escaped(folder ? new URL(path, folder).href : path),
  };
  const tags = Object.entries(properties).map(([name, content]) => `<meta property="og:${name}" content="${content}">\n`);
  return `${tags.join("")}<meta name="twitter:card" content="summary_large_image">`;
}
