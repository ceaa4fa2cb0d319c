//! The browser side: `view` draws the model, and `host` joins it to the page around it.

mod host;
mod view;
