//! The browser side. `components` and `screens` draw the model, and `host` joins it to the page.

mod components;
mod host;
mod screens;
