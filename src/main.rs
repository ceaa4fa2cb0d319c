//! The binary that Trunk compiles to WebAssembly.

fn main() {
    #[cfg(target_arch = "wasm32")]
    dawsons_kayles::web::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start it with `make run` or `trunk serve`.");
}
