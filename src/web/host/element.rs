//! What the custom element in `static/element.js` calls.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::{
    clock::today, collator, hooks::Hooks, js, listeners::listen, page::Page, session::Session,
};
use crate::model::{
    activity::play::{PlayAction, Start},
    app::{Action, App},
    settings::{Home, Query, Setting, over_baked},
    shell::{Refusal, ShellAction, Surroundings},
    text::{Language, NameOrder},
};

#[wasm_bindgen]
pub struct Core {
    session: Rc<Session>,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string[][]")] attributes: JsValue,
        #[wasm_bindgen(unchecked_param_type = "'page' | 'course' | 'tag'")] home: &str,
        entropy: String,
        language: &str,
        hooks: Hooks,
    ) -> Self {
        let attributes = js::query(attributes);
        let home = home.parse().unwrap_or_default();
        let language = Language::find(language).unwrap_or_default();
        let name_order = NameOrder(collator::sort);
        let around = Surroundings {
            home,
            entropy,
            language,
            missing_languages: Language::all().filter(|it| !it.is_loaded()).collect(),
            name_order,
            today: today(),
            searches: super::slices::searches(),
            ..Default::default()
        };
        let app = match home {
            Home::Page => {
                App::new(over_baked(Page::query(), attributes), Page::surroundings(around))
            }
            _ => App::new(attributes, around),
        };
        Self { session: Session::new(app, home, hooks) }
    }

    pub fn mount(&self, root: &ShadowRoot) {
        self.session.mount(root, listen);
    }

    pub fn unmount(&self) {
        self.session.unmount();
    }

    #[wasm_bindgen(js_name = setInView)]
    pub fn set_in_view(&self, is_in_view: bool) {
        self.session.send(Action::Shell(ShellAction::InView(is_in_view)));
    }

    #[wasm_bindgen(js_name = setLanguageAround)]
    pub fn set_language_around(&self, language: &str) {
        let language = Language::find(language).unwrap_or_default();
        self.session.send(Action::Shell(ShellAction::LanguageAround(language)));
    }

    #[wasm_bindgen(js_name = languageAnswered)]
    pub fn language_answered(&self, code: &str) {
        let language = Language::find(code).unwrap_or_default();
        self.session.send(Action::Shell(match language.is_loaded() {
            true => ShellAction::LanguageLoaded(language),
            false => ShellAction::LanguageFailed(language),
        }));
    }

    #[wasm_bindgen(js_name = downloadFailed)]
    pub fn download_failed(&self) {
        self.session.send(Action::Shell(ShellAction::Refused(Refusal::Download)));
    }

    /// Does a slice of what the screen is waiting for, and says whether that was the last.
    pub fn work(&self) -> bool {
        self.session.work()
    }

    pub fn configure(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[][]")] attributes: JsValue,
        changed: Vec<String>,
    ) {
        let address = if self.session.is_page() { Page::query() } else { Query::default() };
        let changed: Vec<Setting> = changed.iter().filter_map(|name| name.parse().ok()).collect();

        self.session.change(|app| app.configure(js::query(attributes), &changed, address));
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        js::value(&self.session.app().state())
    }

    #[wasm_bindgen(unchecked_return_type = "Question | null")]
    pub fn question(&self) -> JsValue {
        js::value(&self.session.app().question())
    }

    pub fn play(&self, written: &str) -> Result<(), JsError> {
        self.session.change(|app| app.play_written(written)).map_err(js::error)
    }

    pub fn undo(&self) {
        self.session.send(Action::Play(PlayAction::Undo));
    }

    pub fn restart(&self) {
        self.session.send(Action::Play(Start::Restart.into()));
    }
}
