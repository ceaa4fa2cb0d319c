//! Owns one board's model. After each change it draws the screen, and then does the model's effects.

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
    js, landing,
    mounted::Mounted,
    page::Page,
    slices::{Search, slice},
    storage,
};
use crate::{
    engine::Budget,
    model::{
        activity::Effect,
        app::{Action, App},
        settings::Home,
        shell::{Refusal, ShellAction},
        store::{Entry, Write},
    },
};
use time::Date;

pub struct Session {
    app: RefCell<App>,
    hooks: Hooks,
    home: Home,
    page: Option<Page>,
    pub parent: Option<Parent>,
    pub course: Option<Course>,
    /// The parent frame keeps the work, so it does not matter if the browser will not.
    pub has_keeper: Cell<bool>,
    mounted: RefCell<Option<Mounted>>,
    search: RefCell<Option<Search>>,
    today: Cell<Option<Date>>,
    /// Drawing can take the focus away, which can change the model again.
    is_drawing: Cell<bool>,
    is_stale: Cell<bool>,
    /// The focus was inside before the last drawing.
    had_focus: Cell<bool>,
    effects: RefCell<VecDeque<Effect>>,
    is_doing_effects: Cell<bool>,
}

impl Session {
    pub fn new(mut app: App, home: Home, hooks: Hooks) -> Rc<Self> {
        hooks.keep(&js::value(&app.state()));
        let is_page = home == Home::Page;
        let parent = is_page.then(Parent::find).flatten();
        let course = (home == Home::Course).then(|| Course::open(&mut app));
        Rc::new(Self {
            course: course.flatten(),
            page: is_page.then(|| Page::new(&mut app, parent.is_some())),
            parent,
            app: RefCell::new(app),
            hooks,
            home,
            has_keeper: Cell::default(),
            mounted: RefCell::default(),
            search: RefCell::default(),
            today: Cell::default(),
            is_drawing: Cell::default(),
            is_stale: Cell::default(),
            had_focus: Cell::default(),
            effects: RefCell::default(),
            is_doing_effects: Cell::default(),
        })
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    pub fn is_page(&self) -> bool {
        self.page.is_some()
    }

    /// The computer is pausing or searching.
    pub fn is_between_turns(&self) -> bool {
        self.app().alarm().is_some() || self.search.borrow().is_some()
    }

    /// `listen` is given the element that is drawn in.
    pub fn mount(
        self: &Rc<Self>,
        root: &ShadowRoot,
        listen: fn(&Rc<Self>, &Element) -> Vec<EventListener>,
    ) {
        let session = Rc::downgrade(self);
        let send = Callback::from(move |action| {
            if let Some(session) = session.upgrade() {
                session.send(action);
            }
        });
        let Some(mut mounted) = Mounted::new(root, send, self.parent.clone()) else { return };
        mounted.listeners = listen(self, mounted.container());
        mounted.listeners.extend(double_tap::guard(root));
        self.mounted.replace(Some(mounted));
        // Nothing listened to the history while the element was out of the document.
        if self.page.as_ref().is_some_and(Page::has_missed_arrival) {
            self.follow_history();
        } else {
            self.change(|_| ());
        }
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
        let action = self.page.as_ref().and_then(|page| page.arrive(&self.app()));
        self.change(|app| {
            if let Some(action) = action {
                app.update(action);
            }
        });
    }

    /// Changes the model, and brings everything outside it up to date.
    pub fn change<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        let today = today();
        if self.today.replace(today) != today {
            self.app.borrow_mut().update(Action::Shell(ShellAction::Today(today)));
        }
        let result = change(&mut self.app.borrow_mut());
        self.is_stale.set(true);
        if !self.is_drawing.replace(true) {
            while self.is_stale.take() {
                self.think();
                self.queue_effects();
                self.draw();
            }
            self.is_drawing.set(false);
            self.do_effects();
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
        if let Some(progress) = progress {
            self.send(Action::Shell(ShellAction::Searched(progress)));
            return self.search.borrow().is_none();
        }
        let alarm = self.app().alarm();
        let is_done = slice(|budget| {
            if let Some(search) = self.search.borrow_mut().as_mut() {
                search.note_step();
            }
            self.app.borrow_mut().think(budget)
        })
        .is_ok();
        if is_done || self.app().alarm() != alarm {
            // The computer's move need not wait for the analysis that is still to come.
            self.change(|_| ());
        }
        self.search.borrow().is_none()
    }

    /// Before drawing, so that the game is safe even if that panics.
    fn queue_effects(&self) {
        let effects = self.app.borrow_mut().take_effects();
        if effects.iter().any(|effect| matches!(effect, Effect::Event(_))) {
            self.hooks.keep(&js::value(&self.app().state()));
        }
        self.effects.borrow_mut().extend(effects);
    }

    /// Nothing is borrowed while an effect is done, so it may change the model. The effects of that
    /// change wait their turn.
    fn do_effects(&self) {
        if self.is_doing_effects.replace(true) {
            return;
        }
        let next = || self.effects.borrow_mut().pop_front();
        while let Some(effect) = next() {
            if let Some(answer) = self.do_effect(effect) {
                self.send(Action::Shell(answer));
            }
        }
        self.is_doing_effects.set(false);
    }

    /// Returns what the model must be told of it.
    fn do_effect(&self, effect: Effect) -> Option<ShellAction> {
        let container = || Some(self.mounted.borrow().as_ref()?.container().clone());
        match effect {
            Effect::Save(write) if self.is_page() => return self.store(write),
            Effect::Report(grade) => {
                if let Some(parent) = &self.parent {
                    parent.report(&grade);
                }
                return self.course.as_ref().map(|course| course.report(&grade));
            }
            Effect::Sound(name) => self.hooks.sound(name),
            Effect::ScrollToTop if self.home != Home::Tag => {
                web_sys::window()?.scroll_to_with_x_and_y(0.0, 0.0)
            }
            Effect::ScrollToFeedback if self.home != Home::Tag => {
                landing::scroll_to_feedback(&container()?)?
            }
            Effect::ScrollToCurrent if self.home != Home::Tag => {
                landing::scroll_to_current(&container()?)?
            }
            Effect::Focus { is_new_screen, closed } if self.had_focus.take() => {
                landing::restore(&container()?, is_new_screen, closed.as_deref())
            }
            Effect::Address(address, location) => self.page.as_ref()?.show(address, location),
            Effect::Timer(alarm) => self.mounted.borrow_mut().as_mut()?.set_alarm(alarm),
            Effect::LoadLanguage(language) => self.hooks.load_language(language.code()),
            Effect::Measure(settings) => return Some(commands::measure(settings, &self.hooks)),
            Effect::Command(command) => return commands::run(command, &self.hooks),
            Effect::Event(event) => {
                if let Some(parent) = &self.parent {
                    parent.tell(&event);
                }
                self.hooks.emit(event.name(), &js::value(&event));
            }
            // These are not for a tag, or not while the focus is elsewhere.
            Effect::Save(_) | Effect::Focus { .. } => {}
            Effect::ScrollToTop | Effect::ScrollToFeedback | Effect::ScrollToCurrent => {}
        }
        None
    }

    /// Returns what the model must be told, if the browser refused.
    fn store(&self, write: Write) -> Option<ShellAction> {
        match write {
            Write::Forget => storage::forget()?,
            Write::Remember(entry) => {
                // In a sandbox the host has chosen that nothing be kept, as nothing is in a tag.
                let is_sandboxed = self.parent.is_some() && !storage::exists();
                let is_missed =
                    !matches!(entry, Entry::Tally(..)) && !self.has_keeper.get() && !is_sandboxed;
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
            document::update(&screen.appearance, &screen.window_title);
        }
        self.had_focus.set(self.had_focus.get() || landing::focused(mounted.container()).is_some());
        mounted.draw(screen);
    }

    fn think(&self) {
        if self.mounted.borrow().is_none() {
            return;
        }
        let (mut app, mut search) = (self.app.borrow_mut(), self.search.borrow_mut());
        if app.think(&mut { Budget::GLANCE }).is_ok() {
            *search = None;
        } else if search.is_none() {
            *search = Some(Search::start());
            self.hooks.needs_time();
        }
    }
}
