//! The title, language and colour scheme of a document that holds nothing but the app.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::model::{settings::Theme, shell::Appearance, text::Message};

pub fn update(&Appearance { theme, language, .. }: &Appearance, title: &Message) -> Option<()> {
    let document = web_sys::window()?.document()?;
    let root: HtmlElement = document.document_element()?.unchecked_into();
    // Otherwise a device that is set to dark would put dark marks on a dark page.
    let scheme = if theme == Theme::Paper { "light" } else { "" };
    root.style().set_property("color-scheme", scheme).ok()?;
    // A screen reader says the title again whenever it is set. It is read back with single spaces.
    let title = language.say(title).split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    if title != document.title() {
        document.set_title(&title);
    }
    if root.lang() != language.code() {
        root.set_lang(language.code());
    }
    if root.dir() != language.direction() {
        root.set_dir(&language.direction());
    }
    Some(())
}
