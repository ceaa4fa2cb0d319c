//! The outside: the custom element, the engine's JavaScript functions and the page's address.

mod address;
mod after_paint;
mod canvas;
mod element;
mod engine_api;
mod frame;
mod js;
mod mounted;
mod page;
mod panic;
mod session;
mod slices;
mod storage;
