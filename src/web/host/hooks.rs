//! What the element in `static/element.js` does for its model.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
import type { Question, State } from "../../npm/dawsons-kayles.js";

export interface Hooks {
  emit(name: string, detail: object): void;
  keep(state: State): void;
  needsTime(): void;
  download(attributes: string): void;
  downloadPackage(manifest: string, attributes: string): void;
  downloadText(name: string, text: string): void;
  downloadSheet(name: string, rows: (string | number | null)[][]): void;
  downloadValues(name: string, head: string, separator: string, values: Uint16Array): void;
  downloadPicture(format: string): void;
  sound(name: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// It holds the element weakly.
    #[wasm_bindgen(typescript_type = "Hooks")]
    pub type Hooks;

    /// Dispatches a DOM event.
    #[wasm_bindgen(method)]
    pub fn emit(this: &Hooks, name: &str, detail: &JsValue);

    /// Keeps the game where a panic cannot take it.
    #[wasm_bindgen(method)]
    pub fn keep(this: &Hooks, state: &JsValue);

    /// Asks for `work` to be called until it is done.
    #[wasm_bindgen(method, js_name = needsTime)]
    pub fn needs_time(this: &Hooks);

    /// Saves the single file, with these attributes baked into it.
    #[wasm_bindgen(method)]
    pub fn download(this: &Hooks, attributes: &str);

    #[wasm_bindgen(method, js_name = downloadPackage)]
    pub fn download_package(this: &Hooks, manifest: &str, attributes: &str);

    #[wasm_bindgen(method, js_name = downloadText)]
    pub fn download_text(this: &Hooks, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = downloadSheet)]
    pub fn download_sheet(this: &Hooks, name: &str, rows: &JsValue);

    #[wasm_bindgen(method, js_name = downloadValues)]
    pub fn download_values(this: &Hooks, name: &str, head: &str, separator: &str, values: Vec<u16>);

    #[wasm_bindgen(method, js_name = downloadPicture)]
    pub fn download_picture(this: &Hooks, format: &str);

    #[wasm_bindgen(method)]
    pub fn sound(this: &Hooks, name: &str);
}
