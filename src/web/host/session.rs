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
use js_sys::{Date, Function};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, EventTarget, ShadowRoot};
use yew::Callback;

use super::{
    after_paint::AfterPaint, canvas::Canvas, frame::Parent, js, page::Page, slices::slice, storage,
};
use crate::{
    engine::{Budget, misere::positions_searched},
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

/// All that exists only while the element is in a document. Dropping it stops timers and listeners.
struct Mounted {
    canvas: Canvas,
    props: RootProps,
    alarm: Option<(Action, Timeout)>,
    search: Option<Search>,
    /// Draws what a draft left out.
    whole_pass: Option<AfterPaint>,
    _listeners: Vec<EventListener>,
}

/// The slices of work that the screen is waiting for.
struct Search {
    next_slice: Timeout,
    searched_before: u64,
    next_report_at: f64,
}

/// Progress is shown after this long, and then this often.
const REPORT_MS: f64 = 300.0;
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
        self.mounted.replace(Some(Mounted {
            canvas,
            props,
            alarm: None,
            search: None,
            whole_pass: None,
            _listeners: listeners,
        }));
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
                    let (searched_before, next_report_at) =
                        (positions_searched(), Date::now() + REPORT_MS);
                    mounted.search = Some(Search {
                        next_slice: self.schedule_slice(),
                        searched_before,
                        next_report_at,
                    });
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
            search.next_slice = self.schedule_slice();
            if Date::now() >= search.next_report_at {
                search.next_report_at = Date::now() + REPORT_MS;
                report = Some(Action::Progress(positions_searched() - search.searched_before));
            }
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

impl Mounted {
    fn draw(&mut self, pass: Pass) {
        self.canvas.draw(RootProps { pass, ..self.props.clone() });
        let send = self.props.send.clone();
        self.whole_pass =
            (pass == Pass::Draft).then(|| AfterPaint::new(move || send.emit(Action::Redraw)));
    }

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
