//! What only the page may touch: the address, the title and storage. An embedded tag has none of it.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    clock::today,
    history::{self, Entry, History},
    storage,
};
use crate::model::{
    app::{Action, App},
    settings::{Home, Query, Setting, Theme},
    shell::Surroundings,
    store::Shelf,
};

pub struct Page {
    history: History,
    title: String,
}

impl Page {
    /// No link may say where Share leads.
    pub fn query() -> Query {
        history::link().settings.without(&[Setting::ShareUrl])
    }

    pub fn surroundings(entropy: String) -> Surroundings {
        let document = web_sys::window().and_then(|window| window.document());
        let url = document.as_ref().and_then(|document| document.url().ok()).unwrap_or_default();
        Surroundings {
            home: Home::Page,
            entropy,
            today: today(),
            stored: [Shelf::Lasting, Shelf::Work].map(storage::read),
            page_url: url
                .split(['?', '#'])
                .next()
                .filter(|url| url.starts_with("http"))
                .map(Into::into),
            allows_full_screen: document.is_some_and(|document| document.fullscreen_enabled()),
        }
    }

    pub fn new(app: &mut App, is_framed: bool) -> Self {
        // The address has all of a place but its dialog.
        if let Some(entry) = Entry::current().filter(|entry| entry.place.is_dialog()) {
            app.update(Action::GoTo(entry.place));
        }
        // A faulty link stays in the address bar, where it can be mended.
        let assumed = if app.problems().is_empty() { Query::default() } else { app.address() };
        Self { history: History::new(assumed, app.place(), !is_framed), title: String::new() }
    }

    pub fn show(&mut self, app: &App) -> Option<()> {
        self.history.show(app.address(), app.place());
        // Otherwise a device that is set to dark would put dark marks on a dark page.
        let scheme = if app.theme() == Theme::Paper { "light" } else { "" };
        let document = web_sys::window()?.document()?;
        document
            .document_element()?
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_property("color-scheme", scheme)
            .ok()?;
        let title = app.language().say(&app.window_title());
        if title != self.title {
            document.set_title(&title);
            self.title = title;
        }
        Some(())
    }

    /// What a move through the browser's history asks of the app.
    pub fn arrive(&self, app: &App) -> Option<Action> {
        // Only a change after the `#` arrives with no entry of ours. It may hold a link's settings.
        if Entry::current().is_none() && app.address().and(Self::query()) != app.address() {
            web_sys::window()?.location().reload().ok()?;
        }
        self.history.arrive().map(Action::GoTo)
    }
}
