//! All that exists only while an element is in a document. Closing it stops timers and listeners.

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::{Element, ShadowRoot};
use yew::Callback;

use super::{canvas::Canvas, clock::DayWatch, fit::Fitting, frame::Parent};
use crate::model::{
    activity::Alarm,
    app::{Action, Content, Screen},
};

pub struct Mounted {
    pub listeners: Vec<EventListener>,
    canvas: Canvas,
    send: Callback<Action>,
    alarm: Option<(Alarm, Timeout)>,
    /// Only Puzzles shows the date, so only it is drawn again at midnight.
    day_watch: Option<DayWatch>,
    fitting: Option<Fitting>,
}

impl Mounted {
    pub fn new(root: &ShadowRoot, send: Callback<Action>, parent: Option<Parent>) -> Option<Self> {
        Some(Self {
            listeners: Vec::new(),
            canvas: Canvas::open(root)?,
            send,
            alarm: None,
            day_watch: None,
            fitting: parent.map(Fitting::new),
        })
    }

    pub fn container(&self) -> &Element {
        &self.canvas.container
    }

    pub fn close(self) {
        self.canvas.close();
    }

    pub fn draw(&mut self, screen: Screen) {
        let shows_date = matches!(screen.content, Content::Puzzles(_));
        self.day_watch = shows_date.then(|| DayWatch::start(&self.send)).flatten();

        self.canvas.draw(screen, self.send.clone());
        if let Some((app, fitting)) =
            self.container().first_element_child().zip(self.fitting.as_mut())
        {
            fitting.apply(&app);
        }
    }

    /// A timer that is already running for the same pause is left to run.
    pub fn set_alarm(&mut self, wanted: Option<Alarm>) {
        if wanted != self.alarm.as_ref().map(|(alarm, _)| *alarm) {
            let send = self.send.clone();
            self.alarm =
                wanted.map(|it| (it, Timeout::new(it.ms, move || send.emit(Action::Reply(it)))));
        }
    }
}
