//! The binary that Trunk compiles to WebAssembly. The element calls the exports of `web::host`.

#[cfg(target_arch = "wasm32")]
use dawsons_kayles as _;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start it with `make run` or `trunk serve`.");
}
