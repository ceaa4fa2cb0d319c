// Serves dist/ on loopback, as a static host would. Usage: node scripts/serve.js PORT

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @import { Server } from "node:http" */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @param {boolean} [compresses] Text, that is.
 * @returns {Promise<{ server: Server, origin: string }>}
 */
export function serve(folder, port, compresses = true) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const path = normalize(decodeURIComponent(pathname.replace(/\/$/, "/index.html")));
      const body = await readFile(join(folder, path));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      const headers = { "content-type": type, "cache-control": "no-cache" };
      if (compresses && type.startsWith("text/")) response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipSync(body));
      else response.writeHead(200, headers).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, origin: `http://127.0.0.1:${address.port}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[2] ?? 8080);
  const { origin } = await serve("dist", port).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    console.log(`Port ${port} is taken, so here is another.`);
    return serve("dist", 0);
  });
  console.log(`Play at ${origin}/`);
  console.log(`Examples: ${origin}/examples/article.html and ${origin}/examples/events.html`);
}
