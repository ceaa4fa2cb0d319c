// The script's entry: defines <dawsons-kayles> and the global DawsonsKayles.

import { DawsonsKaylesElement } from "./element.js";
import { engine } from "./engine.js";

Object.assign(globalThis, { DawsonsKayles: engine });
customElements.define("dawsons-kayles", DawsonsKaylesElement);
