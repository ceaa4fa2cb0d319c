/**
 * Starts the service worker, once it can take nothing from the first move. Where one is refused, the network is needed.
 * @param {string | URL} folder That of index.html.
 */
export async function keepForOffline(folder) {
  // A frame is a guest in someone else's page.
  if (window !== top) return;
  try {
    await customElements.whenDefined("dawsons-kayles");
    await document.querySelector("dawsons-kayles")?.ready;
    await navigator.serviceWorker.register(new URL("service-worker.js", folder));
  } catch {}
}
