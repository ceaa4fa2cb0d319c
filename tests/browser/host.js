// Someone else's site, on a second loopback port. It also has its own copy of dist/, and compresses nothing.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base } from "./kit.js";

export const test = base.extend({
  async host({ page }, use) {
    let current;
    const server = createServer((request, response) => {
      const name = request.url.match(/^\/deep\/folder\/([^?]+)/)?.[1];
      const type = name?.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
      response.writeHead(200, { "content-type": type, ...(name ? {} : current.headers) });
      response.end(name ? readFileSync(`dist/${name}`) : current.html);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const origin = `http://127.0.0.1:${server.address().port}`;
    await use({
      origin,
      async show(body, headers = {}) {
        current = { headers, html: `<!doctype html><html lang="en"><title>Host</title><main><h1>An article</h1>${body}</main></html>` };
        await page.goto(`${origin}/article?board=ring-5`);
      },
    });
    server.closeAllConnections();
    server.close();
  },
  script: ({ site }, use) => use(`<script src="${site}/dawsons-kayles.js"></script>`),
});

export const allReady = (page) => page.evaluate(() => Promise.all([...document.querySelectorAll("dawsons-kayles")].map((board) => board.ready)));
