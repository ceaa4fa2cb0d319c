//! Owns one board's model. After each change it redraws, sets the timer and tells the page.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, EventTarget};
use yew::{AppHandle, Callback, Renderer};

use super::{address::Address, js};
use crate::{
    model::app::{Action, App},
    web::view::{Root, RootProps, Sender, shortcut},
};

pub struct Session {
    pub app: Rc<RefCell<App>>,
    /// Only the page has one. An embedded board leaves its host's address alone.
    address: Option<RefCell<Address>>,
    /// Dispatches a DOM event on the element, which it holds weakly.
    emit: Function,
    outbox: RefCell<VecDeque<(&'static str, JsValue)>>,
    is_emitting: Cell<bool>,
    mounted: RefCell<Option<Mounted>>,
}

/// All that exists only while the element is in a document. Dropping it stops timers and listeners.
struct Mounted {
    view: AppHandle<Root>,
    props: RootProps,
    alarm: Option<(Action, Timeout)>,
    _keys: EventListener,
}

impl Session {
    pub fn new(app: App, is_page: bool, emit: Function) -> Rc<Self> {
        let mut address = Address::default();
        // A faulty link stays in the address bar, where it can be mended.
        if !app.problems.is_empty() {
            address.assume(app.address());
        }
        Rc::new(Self {
            app: Rc::new(RefCell::new(app)),
            address: is_page.then(|| RefCell::new(address)),
            emit,
            outbox: RefCell::default(),
            is_emitting: Cell::new(false),
            mounted: RefCell::new(None),
        })
    }

    pub fn mount(self: &Rc<Self>, container: Element, on_drawn: Function) {
        self.unmount();
        let send = self.sender();
        let is_page = self.address.is_some();
        let key_source: EventTarget = match container.owner_document() {
            Some(document) if is_page => document.into(),
            _ => container.clone().into(),
        };
        let keys = EventListener::new_with_options(
            &key_source,
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            {
                let send = send.clone();
                move |event| {
                    if let Some(action) = shortcut(event.unchecked_ref()) {
                        event.prevent_default();
                        send.emit(action);
                    }
                }
            },
        );
        let props = RootProps { app: self.app.clone(), send, is_page, on_drawn };
        let view = Renderer::<Root>::with_root_and_props(container, props.clone()).render();
        self.mounted.replace(Some(Mounted { view, props, alarm: None, _keys: keys }));
        self.publish();
    }

    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.view.destroy();
        }
    }

    pub fn send(self: &Rc<Self>, action: Action) {
        self.app.borrow_mut().apply(action);
        self.publish();
    }

    /// Brings everything outside the model up to date with it.
    pub fn publish(self: &Rc<Self>) {
        {
            let mut app = self.app.borrow_mut();
            for event in app.take_events() {
                self.outbox.borrow_mut().push_back(js::event(&event, &app.play));
            }
            if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
                mounted.view.update(mounted.props.clone());
                mounted.set_alarm(app.alarm());
                if let Some(address) = &self.address {
                    address.borrow_mut().show(app.address());
                }
            }
        }
        self.empty_outbox();
    }

    /// Nothing is borrowed here, so a listener may call any member. Its own events wait their turn.
    fn empty_outbox(&self) {
        if self.is_emitting.replace(true) {
            return;
        }
        let next = || self.outbox.borrow_mut().pop_front();
        while let Some((name, detail)) = next() {
            self.emit.call2(&JsValue::NULL, &name.into(), &detail).ok();
        }
        self.is_emitting.set(false);
    }

    fn sender(self: &Rc<Self>) -> Sender {
        let session = Rc::downgrade(self);
        Sender(Callback::from(move |action| {
            if let Some(session) = session.upgrade() {
                session.send(action);
            }
        }))
    }
}

impl Mounted {
    fn set_alarm(&mut self, wanted: Option<(Action, u32)>) {
        if wanted.as_ref().map(|(action, _)| action)
            == self.alarm.as_ref().map(|(action, _)| action)
        {
            return;
        }
        let send = self.props.send.clone();
        self.alarm = wanted
            .map(|(action, ms)| (action.clone(), Timeout::new(ms, move || send.emit(action))));
    }
}
