//! Owns one board's model. After each change it draws, sets the timer and tells the page.

use std::{
    cell::{Cell, Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo::events::EventListener;
use web_sys::{Element, ShadowRoot};
use yew::Callback;

use super::{
    clock::today,
    commands,
    course::Course,
    document, double_tap,
    frame::Parent,
    hooks::Hooks,
    js,
    mounted::Mounted,
    page::Page,
    slices::{Search, slice},
    storage,
};
use crate::{
    engine::Budget,
    model::{
        activity::Event,
        app::{Action, App},
        settings::Home,
        shell::{Refusal, ShellAction},
        store::{Entry, Write},
    },
};

pub struct Session {
    app: RefCell<App>,
    hooks: Hooks,
    page: Option<RefCell<Page>>,
    pub parent: Option<Parent>,
    pub course: Option<Course>,
    /// The parent frame keeps the work, so it does not matter if the browser will not.
    pub has_keeper: Cell<bool>,
    mounted: RefCell<Option<Mounted>>,
    search: RefCell<Option<Search>>,
    /// Drawing moves the focus, which can change the model again.
    is_drawing: Cell<bool>,
    is_stale: Cell<bool>,
    untold: RefCell<VecDeque<Event>>,
    is_telling: Cell<bool>,
}

impl Session {
    pub fn new(mut app: App, home: Home, hooks: Hooks) -> Rc<Self> {
        hooks.keep(&js::value(&app.state()));
        let is_page = home == Home::Page;
        let parent = is_page.then(Parent::find).flatten();
        let course = (home == Home::Course).then(|| Course::open(&mut app));
        Rc::new(Self {
            course: course.flatten(),
            page: is_page.then(|| RefCell::new(Page::new(&mut app, parent.is_some()))),
            parent,
            app: RefCell::new(app),
            hooks,
            has_keeper: Cell::default(),
            mounted: RefCell::default(),
            search: RefCell::default(),
            is_drawing: Cell::default(),
            is_stale: Cell::default(),
            untold: RefCell::default(),
            is_telling: Cell::default(),
        })
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    pub fn is_page(&self) -> bool {
        self.page.is_some()
    }

    /// `listen` is given the element that is drawn in.
    pub fn mount(
        self: &Rc<Self>,
        root: &ShadowRoot,
        listen: fn(&Rc<Self>, &Element) -> Vec<EventListener>,
    ) {
        let session = Rc::downgrade(self);
        let send =
            Callback::from(move |action| drop(session.upgrade().inspect(|it| it.send(action))));
        let Some(mut mounted) = Mounted::new(root, send, self.parent.clone()) else { return };
        mounted.listeners = listen(self, mounted.container());
        mounted.listeners.extend(double_tap::guard(root));
        self.mounted.replace(Some(mounted));
        self.change(|_| ());
    }

    pub fn unmount(&self) {
        self.search.take();
        if let Some(mounted) = self.mounted.take() {
            mounted.close();
        }
    }

    pub fn send(&self, action: Action) {
        self.change(|app| app.update(action));
    }

    pub fn follow_history(&self) {
        let action = self.page.as_ref().and_then(|page| page.borrow().arrive(&self.app()));
        self.change(|app| action.into_iter().for_each(|action| app.update(action)));
    }

    /// Changes the model, and brings everything outside it up to date.
    pub fn change<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        self.app.borrow_mut().update(Action::Shell(ShellAction::Today(today())));
        let result = change(&mut self.app.borrow_mut());
        self.is_stale.set(true);
        if !self.is_drawing.replace(true) {
            while self.is_stale.take() {
                self.report();
                self.think();
                self.collect();
                self.draw();
            }
            self.is_drawing.set(false);
            self.run_commands();
            self.tell();
        }
        result
    }

    /// One slice of the search. Returns whether there is no more to do.
    pub fn work(&self) -> bool {
        if self.search.borrow().is_none() {
            return true;
        }
        // Drawing the progress takes this turn, so that it never adds to a long slice.
        let progress = self.search.borrow_mut().as_mut().and_then(Search::progress);
        if progress.is_some() {
            self.send(Action::Shell(ShellAction::Searched(progress)));
            return self.search.borrow().is_none();
        }
        let alarm = self.app().alarm();
        let is_done = slice(|budget| {
            self.search.borrow_mut().iter_mut().for_each(Search::note_step);
            self.app.borrow_mut().think(budget)
        })
        .is_ok();
        if is_done || self.app().alarm() != alarm {
            // The computer's move need not wait for the analysis that is still to come.
            self.change(|_| ());
        }
        self.search.borrow().is_none()
    }

    fn report(&self) {
        let is_heard = self.parent.is_some() || self.course.is_some();
        let Some(standing) = is_heard.then(|| self.app.borrow_mut().take_report()).flatten() else {
            return;
        };
        self.parent.as_ref().inspect(|parent| parent.report(&standing));
        if let Some(receipt) = self.course.as_ref().map(|course| course.report(&standing)) {
            self.app.borrow_mut().update(Action::Shell(receipt));
        }
    }

    fn collect(&self) {
        let mut app = self.app.borrow_mut();
        let (events, writes) = (app.take_events(), app.take_writes());
        if !events.is_empty() {
            self.hooks.keep(&js::value(&app.state()));
        }
        self.untold.borrow_mut().extend(events);
        for write in writes.into_iter().filter(|_| self.is_page()) {
            if let Some(refusal) = self.store(write) {
                app.update(Action::Shell(refusal));
            }
        }
    }

    /// Returns what the model must be told, if the browser refused.
    fn store(&self, write: Write) -> Option<ShellAction> {
        match write {
            Write::Forget => storage::forget()?,
            Write::Remember(entry) => {
                let is_missed = !matches!(entry, Entry::Tally(..)) && !self.has_keeper.get();
                let is_refused = storage::remember(&entry).is_none();
                return (is_refused && is_missed).then_some(ShellAction::Refused(Refusal::Save));
            }
            Write::Records { changes, replaced_work } => {
                let refused = storage::change_records(changes);
                if !refused.is_empty() {
                    return Some(ShellAction::RecordsRefused(refused));
                }
                replaced_work
                    .into_iter()
                    .try_for_each(|key| storage::remember(&Entry::Dropped(key)))?;
            }
        }
        None
    }

    fn draw(&self) {
        let mut mounted = self.mounted.borrow_mut();
        let Some(mounted) = mounted.as_mut() else { return };
        let screen = self.app().screen();
        if screen.appearance.fills_document {
            document::dress(&screen.appearance, &screen.window_title);
        }
        mounted.draw(screen, &self.hooks);
        mounted.set_alarm(self.app().alarm());
        if let Some(page) = &self.page {
            page.borrow_mut().show(&self.app());
        }
    }

    fn think(&self) {
        if self.mounted.borrow().is_none() {
            return;
        }
        let (mut app, mut search) = (self.app.borrow_mut(), self.search.borrow_mut());
        if app.think(&mut { Budget::GLANCE }).is_ok() {
            *search = None;
            app.update(Action::Shell(ShellAction::Searched(None)));
        } else if search.is_none() {
            *search = Some(Search::start());
            self.hooks.needs_time();
        }
    }

    fn run_commands(&self) {
        let commands = self.app.borrow_mut().take_commands();
        for refusal in
            commands.into_iter().filter_map(|command| commands::run(command, &self.hooks))
        {
            self.send(Action::Shell(ShellAction::Refused(refusal)));
        }
    }

    /// Nothing is borrowed here, so a listener may call any member. Its own events wait their turn.
    fn tell(&self) {
        if self.is_telling.replace(true) {
            return;
        }
        let next = || self.untold.borrow_mut().pop_front();
        while let Some(event) = next() {
            self.parent.as_ref().inspect(|parent| parent.tell(&event));
            self.hooks.emit(event.name(), &js::value(&event));
        }
        self.is_telling.set(false);
    }
}
