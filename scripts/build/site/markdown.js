// The Markdown of site/. docs/architecture.md lists what it adds.

import MarkdownIt from "markdown-it";
import { escaped } from "../html.js";
import { counters } from "./counters.js";

const FACT = /^(outcome|value|leaves|wins):(.+)/;

const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;

// `[N](outcome:row-4)` states a fact, for a test to check. Where the words are not the value, the link's title is.
markdown.core.ruler.push("facts", ({ tokens }) => {
  for (const inline of tokens.map((it) => it.children ?? [])) {
    inline.forEach((token, index) => {
      const [, kind, board] = String(token.attrGet("href")).match(FACT) ?? [];
      if (!kind) return;
      const inWords = token.attrGet("title");
      token.attrs = [["data-fact", `${kind} ${board} ${inWords ?? inline[index + 1].content.replaceAll(" ", "")}`]];
      if (!inWords) token.attrSet("dir", "ltr");
      for (const end of [token, inline.slice(index).find((it) => it.type === "link_close")]) if (end) end.tag = "b";
    });
  }
});

rules.code_inline = (tokens, index) => `<span class="sum" dir="ltr">${escaped(tokens[index].content)}</span>`;

rules.image = (tokens, index) => {
  const [kind, subject] = String(tokens[index].attrGet("src")).split(":");
  if (kind === "qr") return `<a class="qr" data-link="${escaped(subject)}"></a>`;
  if (kind === "counters") return counters(subject, tokens[index].content);
  throw new Error(`A picture is qr: or counters:, and this is ${kind}.`);
};

/** @type {(text: string, theme: string) => string} */
export const rendered = (text, theme) =>
  markdown
    .render(text)
    .replace(/<p>(<dawsons-kayles .*<\/dawsons-kayles>)<\/p>/g, "$1")
    .replaceAll("<dawsons-kayles ", `$&theme="${theme}" `);

/** @param {string} text */
export const renderedLine = (text) => markdown.renderInline(text);

/** A line of three dashes ends a slide, or a sheet of paper. @param {string} text */
export const parts = (text) => text.split(/^---$/m);

/** The words of a part's heading. @param {string} text */
export const heading = (text) => renderedLine(text.match(/^# (.*)/m)?.[1] ?? "").replace(/<.*?>/g, "");
