//! What only the page may touch: the address, the title and storage. An embedded tag has none of it.

use super::{address::Address, storage};
use crate::model::{
    app::{App, Event},
    choices::{Choice, View},
    words::status,
};

#[derive(Default)]
pub struct Page {
    address: Address,
    title: String,
}

impl Page {
    pub fn new(app: &App) -> Self {
        let mut page = Self::default();
        // A faulty link stays in the address bar, where it can be mended.
        if !app.problems.is_empty() {
            page.address.assume(app.address());
        }
        page
    }

    pub fn hear(&self, event: &Event) {
        match event {
            Event::Remember(entry) => storage::remember(entry),
            Event::Forget => storage::forget(),
            _ => None,
        };
    }

    pub fn show(&mut self, app: &App) {
        self.address.show(app.address());
        let game = status::title(app.rules_on_screen());
        let title = match (app.view(), app.settings.lesson) {
            (View::Play, _) => game,
            (View::Learn, Some(lesson)) => format!("{} · {game}", lesson.label()),
            (view, _) => format!("{} · {game}", view.label()),
        };
        if let Some(document) =
            web_sys::window().and_then(|window| window.document()).filter(|_| title != self.title)
        {
            document.set_title(&title);
            self.title = title;
        }
    }

    /// This page's address without its query, if other people could open it.
    pub fn public_url() -> Option<String> {
        let href = web_sys::window()?.location().href().ok()?;
        href.split(['?', '#']).next().filter(|url| url.starts_with("http")).map(Into::into)
    }
}
