// What scripts/build/ provides.

declare module "built" {
  /** The messages of `locales/…/startup.ftl`, by language and key. */
  export const messages: Record<string, Record<string, string>>;

  /** For the tag: each part, gzipped and then base64-encoded. */
  export const packed: Record<string, string>;
  /** For the tag: the single file, cut where its settings go and where its script goes. */
  export const page: [string, string, string];

  /** For the page: where each part is, and `archives` and `singleFile` too. */
  export const addresses: Record<string, string>;

  /** For the service worker: all that it keeps, and which of those is the copy of the page in each folder. */
  export const kept: string[];
  export const offlinePages: Record<string, string>;
}

/** The whole of dawsons-kayles.js is this function. */
declare function bundle(): void;

interface Window {
  dawsonsKaylesRequests?: Map<string, Promise<Response>>;
}
