// What scripts/bundle.js provides.

declare module "built" {
  /** The WebAssembly, gzipped and then base64-encoded. */
  export const packed: string;
  export const styles: string;
  /** The single file, cut where its settings go and where its script goes. */
  export const page: [string, string, string];
  /** The messages of `locales/…/startup.ftl`, by language and key. */
  export const messages: Record<string, Record<string, string>>;
}

/** The whole script is this function. */
declare function bundle(): void;
