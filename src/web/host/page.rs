//! What only the page may touch: the address, the title and storage. An embedded tag has none of it.

use super::{address::Address, storage};
use crate::model::{
    app::App,
    settings::{Home, Query, Setting},
    shell::Surroundings,
};

#[derive(Default)]
pub struct Page {
    address: Address,
    title: String,
}

impl Page {
    /// No link may say where Share leads.
    pub fn query() -> Query {
        let search = web_sys::window().and_then(|window| window.location().search().ok());
        Query::parse(search.unwrap_or_default().trim_start_matches('?'))
            .without(&[Setting::ShareUrl])
    }

    pub fn surroundings(entropy: String) -> Surroundings {
        let document = web_sys::window().and_then(|window| window.document());
        let url = document.as_ref().and_then(|document| document.url().ok()).unwrap_or_default();
        Surroundings {
            home: Home::Page,
            entropy,
            stored: storage::read(),
            page_url: url
                .split(['?', '#'])
                .next()
                .filter(|url| url.starts_with("http"))
                .map(Into::into),
            allows_full_screen: document.is_some_and(|document| document.fullscreen_enabled()),
        }
    }

    pub fn new(app: &App) -> Self {
        let mut page = Self::default();
        // A faulty link stays in the address bar, where it can be mended.
        if !app.problems().is_empty() {
            page.address.assume(app.address());
        }
        page
    }

    pub fn show(&mut self, app: &App) -> Option<()> {
        self.address.show(app.address());
        let title = app.language().say(&app.window_title());
        if title != self.title {
            web_sys::window()?.document()?.set_title(&title);
            self.title = title;
        }
        Some(())
    }
}
