// The script of index.html.

import { define } from "../define.js";
import { canFetch } from "../parts/fetched.js";

async function keepForOffline() {
  // Only now, so that it takes nothing from the first move.
  await document.querySelector("dawsons-kayles")?.ready;
  await navigator.serviceWorker.register("service-worker.js");
}

if (canFetch()) {
  define();
  // A frame is a guest in someone else's page. Where a worker is refused, the game needs the network.
  if (window === top) keepForOffline().catch(() => {});
} else {
  document.body.append(Object.assign(document.createElement("script"), { src: "dawsons-kayles.js" }));
}
