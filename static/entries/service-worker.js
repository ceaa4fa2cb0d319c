// Keeps one whole build, for when there is no network.
//
// With a network a page always comes from the host, so it is never stale. It names each part by
// its content, so two builds cannot mix. A newer worker waits until every tab of ours is closed,
// because it deletes the parts that an open tab may still ask for. None of this touches stored work.

import { kept, offlinePages } from "built";
import { cacheNames } from "workbox-core";
import { PrecacheFallbackPlugin, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

/** A network that is there but does not answer. */
const PATIENCE_SECONDS = 4;

const folder = new URL(".", location.href).pathname;

precache(kept.map((url) => ({ url, revision: null })));

for (const [path, fallbackURL] of Object.entries(offlinePages)) {
  registerRoute(
    ({ request, url }) => request.mode === "navigate" && url.pathname.replace(/index\.html$/, "") === folder + path,
    new NetworkOnly({ networkTimeoutSeconds: PATIENCE_SECONDS, plugins: [new PrecacheFallbackPlugin({ fallbackURL })] }),
  );
}

// The cache also has the parts of a newer worker that is waiting.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && (url.pathname.startsWith(`${folder}kayles-parts/`) || url.searchParams.has("kayles-build")),
  async ({ request }) => (await caches.match(request, { cacheName: cacheNames.precache, ignoreVary: true })) ?? fetch(request),
);
