// The snippets in docs/embedding.md, so that the tests run what readers copy.

import { readFileSync } from "node:fs";

export function snippet(name, site = "") {
  const found = readFileSync("docs/embedding.md", "utf8").match(new RegExp(`<!-- snippet: ${name} -->\\n\`\`\`\\w+\\n([^]+?)\\n\`\`\``));
  if (!found) throw new Error(`docs/embedding.md has no snippet called ${name}`);
  return found[1].replaceAll("https://example.org/kayles", site);
}
