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
use web_sys::{Event, EventTarget, ShadowRoot};
use yew::Callback;

use super::{
    canvas::Canvas,
    frame::Parent,
    js,
    mounted::Mounted,
    page::Page,
    slices::{Search, slice},
    storage,
};
use crate::{
    engine::Budget,
    model::app::{Action, App},
    web::view::{Pass, RootProps, Sender, Surroundings, shortcut},
};

pub struct Session {
    pub app: Rc<RefCell<App>>,
    page: Option<RefCell<Page>>,
    parent: Option<Parent>,
    /// Dispatches a DOM event on the element, which it holds weakly.
    emit: Function,
    outbox: RefCell<VecDeque<(&'static str, JsValue)>>,
    is_emitting: Cell<bool>,
    mounted: RefCell<Option<Mounted>>,
}

/// A gesture on a board with more places than this is answered first with a draft.
const MOST_DRAWN_AT_ONCE: usize = 60;

impl Session {
    pub fn new(app: App, emit: Function) -> Rc<Self> {
        Rc::new(Self {
            page: app.is_page.then(|| RefCell::new(Page::new(&app))),
            parent: app.is_page.then(Parent::find).flatten(),
            app: Rc::new(RefCell::new(app)),
            emit,
            outbox: RefCell::default(),
            is_emitting: Cell::new(false),
            mounted: RefCell::new(None),
        })
    }

    pub fn mount(self: &Rc<Self>, root: &ShadowRoot, on_drawn: Function, download: Function) {
        self.unmount();
        let Some(canvas) = Canvas::open(root) else { return };
        let is_page = self.page.is_some();
        let surroundings = Surroundings {
            page_url: is_page.then(Page::public_url).flatten(),
            ask_for_height: self.parent.clone().map(Parent::height_asker),
            download,
        };
        let props = RootProps {
            app: self.app.clone(),
            send: self.sender(),
            surroundings,
            on_drawn,
            pass: Pass::Whole,
        };
        let mut listeners = Vec::new();
        match web_sys::window().filter(|_| is_page) {
            Some(window) => {
                listeners.push(self.listen(&window, "keydown", key_action));
                listeners.push(self.listen(&window, "storage", |_, _| {
                    Some(Action::StoredElsewhere(storage::read()))
                }));
                listeners.push(self.listen(&window, "resize", |_, _| Some(Action::Redraw)));
            }
            None => listeners.push(self.listen(&canvas.container, "keydown", key_action)),
        }
        self.mounted.replace(Some(Mounted::new(canvas, props, listeners)));
        self.publish();
    }

    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.canvas.close();
        }
    }

    pub fn send(self: &Rc<Self>, action: Action) {
        let is_crowded = self.app.borrow().play.board().size() > MOST_DRAWN_AT_ONCE;
        let is_hurried = is_crowded && matches!(action, Action::Board(_));
        self.app.borrow_mut().apply(action);
        self.publish_as(if is_hurried { Pass::Draft } else { Pass::Whole });
    }

    /// Brings everything outside the model up to date with it.
    pub fn publish(self: &Rc<Self>) {
        self.publish_as(Pass::Whole);
    }

    fn publish_as(self: &Rc<Self>, pass: Pass) {
        {
            let mut app = self.app.borrow_mut();
            for event in app.take_events() {
                self.outbox.borrow_mut().extend(js::event(&event, &app.play));
                self.page.as_ref().inspect(|page| page.borrow().hear(&event));
            }
            if let Some(mounted) = self.mounted.borrow_mut().as_mut() {
                if app.think(&mut { Budget::GLANCE }).is_ok() {
                    (mounted.search, app.progress) = (None, None);
                } else if mounted.search.is_none() {
                    mounted.search = Some(Search::new(self.schedule_slice()));
                }
                mounted.draw(pass);
                mounted.set_alarm(app.alarm());
                if let (Some(page), Pass::Whole) = (&self.page, pass) {
                    page.borrow_mut().show(&app);
                }
            }
        }
        self.empty_outbox();
    }

    fn schedule_slice(self: &Rc<Self>) -> Timeout {
        let session = self.clone();
        Timeout::new(0, move || session.work())
    }

    fn work(self: &Rc<Self>) {
        let alarm = self.app.borrow().alarm();
        let is_done = slice(|budget| self.app.borrow_mut().think(budget)).is_ok();
        let mut report = is_done.then_some(Action::Redraw);
        if let Some(search) =
            self.mounted.borrow_mut().as_mut().and_then(|mounted| mounted.search.as_mut())
        {
            report = search.go_on(self.schedule_slice()).map(Action::Progress).or(report);
        }
        // The computer's move need not wait for the analysis that is still to come.
        if let Some(action) =
            report.or_else(|| (self.app.borrow().alarm() != alarm).then_some(Action::Redraw))
        {
            self.send(action);
        }
    }

    /// Nothing is borrowed here, so a listener may call any member. Its own events wait their turn.
    fn empty_outbox(&self) {
        if self.is_emitting.replace(true) {
            return;
        }
        let next = || self.outbox.borrow_mut().pop_front();
        while let Some((name, detail)) = next() {
            self.parent.as_ref().inspect(|parent| parent.tell(name, &detail));
            self.emit.call2(&JsValue::NULL, &name.into(), &detail).ok();
        }
        self.is_emitting.set(false);
    }

    fn listen(
        self: &Rc<Self>,
        target: &EventTarget,
        kind: &'static str,
        read: fn(&Event, &App) -> Option<Action>,
    ) -> EventListener {
        let (send, app) = (self.sender(), self.app.clone());
        EventListener::new_with_options(
            target,
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let action = read(event, &app.borrow());
                if let Some(action) = action {
                    event.prevent_default();
                    send.emit(action);
                }
            },
        )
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

fn key_action(event: &Event, app: &App) -> Option<Action> {
    shortcut(event.dyn_ref()?, app)
}
