//! What a session hears from outside its own drawing.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, StorageEvent};

use super::{keys, session::Session, storage};
use crate::model::{
    app::Action,
    shell::ShellAction,
    store::{Area, ItemName},
};

/// The page has the whole window. A tag hears only what happens inside `container`.
pub fn listen(session: &Rc<Session>, container: &Element) -> Vec<EventListener> {
    let in_phase = |phase, target: &EventTarget, kind: &'static str, hear: fn(&Session, &Event)| {
        let session = Rc::downgrade(session);
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(target, kind, options, move |event| {
            if let Some(session) = session.upgrade() {
                hear(&session, event);
            }
        })
    };
    let on = |target, kind, hear| in_phase(EventListenerPhase::Bubble, target, kind, hear);
    let window = web_sys::window();
    let mut listeners = match window.as_ref().filter(|_| session.is_page()) {
        Some(window) => vec![
            in_phase(EventListenerPhase::Capture, window, "keydown", clicker),
            on(window, "keydown", shortcut),
            on(window, "keydown", hold_between_turns),
            on(window, "resize", |session, _| session.change(|_| ())),
            on(window, "popstate", |session, _| session.follow_history()),
            on(window, "storage", stored_elsewhere),
        ],
        None => vec![
            in_phase(EventListenerPhase::Capture, container, "keydown", clicker),
            on(container, "keydown", shortcut),
            on(container, "keydown", hold_between_turns),
            on(container, "keydown", keep_to_ourselves),
            on(container, "keypress", keep_to_ourselves),
            on(container, "keyup", keep_to_ourselves),
        ],
    };
    if let (Some(window), Some(_)) = (&window, &session.course) {
        listeners.push(on(window, "pagehide", |session, _| {
            if let Some(course) = &session.course {
                course.close();
            }
        }));
    }
    // A frame with nothing to score hears nothing.
    if let (Some(window), Some(parent)) = (&window, &session.parent)
        && session.app().has_work()
    {
        listeners.push(on(window, "message", restore));
        parent.ask_for_state();
    }
    listeners
}

fn restore(session: &Session, event: &Event) {
    if let Some(state) = session.parent.as_ref().and_then(|it| it.state_in(event.unchecked_ref())) {
        session.has_keeper.set(true);
        session.send(Action::Restore(state));
    }
}

fn clicker(session: &Session, event: &Event) {
    let Some(action) = keys::press(event).and_then(|it| session.app().clicker(&it)) else { return };
    event.prevent_default();
    event.stop_propagation();
    session.send(action);
}

fn shortcut(session: &Session, event: &Event) {
    let press = keys::press(event).filter(|_| !event.default_prevented());
    let Some(action) = press.and_then(|press| session.app().shortcut(&press)) else { return };
    event.prevent_default();
    session.send(action);
}

/// Between turns the board has no moves, but the keys that play them are still meant for it.
fn is_too_early(session: &Session, event: &Event) -> bool {
    keys::is_for_moves(event) && session.is_between_turns()
}

fn hold_between_turns(session: &Session, event: &Event) {
    if is_too_early(session, event) {
        event.prevent_default();
    }
}

fn keep_to_ourselves(session: &Session, event: &Event) {
    if keys::is_ours(event) || is_too_early(session, event) {
        event.stop_propagation();
    }
}

fn stored_elsewhere(session: &Session, event: &Event) {
    // There is no key when the whole storage has been cleared.
    let key = event.unchecked_ref::<StorageEvent>().key();
    if let Some(record) = key.as_ref().and_then(|key| storage::record(Area::Browser, key)) {
        session.send(Action::Shell(ShellAction::RecordElsewhere(record)));
    }
    if key.is_none() {
        session.send(Action::Shell(ShellAction::RecordsCleared));
    }
    for &item_name in ItemName::VARIANTS {
        if key.as_deref().is_none_or(|key| key == storage::key(item_name)) {
            let text = storage::read(item_name);
            session.send(Action::Shell(ShellAction::StoredElsewhere(item_name, text)));
        }
    }
}
