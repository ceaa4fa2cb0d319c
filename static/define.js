// Defines <dawsons-kayles> and the global DawsonsKayles.

import { DawsonsKaylesElement } from "./element.js";
import { engine } from "./engine.js";

export function define() {
  if (!globalThis.customElements || customElements.get("dawsons-kayles")) return;
  Object.assign(globalThis, { DawsonsKayles: engine });
  customElements.define("dawsons-kayles", DawsonsKaylesElement);
}
