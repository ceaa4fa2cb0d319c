//! All that exists only while an element is in a document. Closing it stops timers and listeners.

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::{Element, ShadowRoot};
use yew::Callback;

use super::{
    canvas::Canvas, clock::DayWatch, fit::Fitting, frame::Parent, hooks::Hooks, landing,
    scroll::Scrolling, sound::Sounds,
};
use crate::model::{
    activity::{marks::MarksScreen, practice::PracticeScreen, teach::TeachScreen},
    app::{Action, Content, Screen},
    settings::{Sound, Theme},
};

pub struct Mounted {
    pub listeners: Vec<EventListener>,
    canvas: Canvas,
    send: Callback<Action>,
    alarm: Option<(Action, Timeout)>,
    /// Only Puzzles shows the date, so only it is drawn again at midnight.
    day_watch: Option<DayWatch>,
    fitting: Fitting,
    scrolling: Scrolling,
    sounds: Sounds,
}

impl Mounted {
    pub fn new(root: &ShadowRoot, send: Callback<Action>, parent: Option<Parent>) -> Option<Self> {
        Some(Self {
            listeners: Vec::new(),
            canvas: Canvas::open(root)?,
            send,
            alarm: None,
            day_watch: None,
            fitting: Fitting::new(parent),
            scrolling: Scrolling::default(),
            sounds: Sounds::default(),
        })
    }

    pub fn container(&self) -> &Element {
        &self.canvas.container
    }

    pub fn close(self) {
        self.canvas.close();
    }

    pub fn draw(&mut self, screen: Screen, hooks: &Hooks) {
        let has_sound = screen.appearance.sound == Sound::On;
        let fills_document = screen.appearance.fills_document;
        let is_projected = fills_document && screen.appearance.theme == Theme::Projector;
        let shrinks_type = is_projected
            && !matches!(
                screen.content,
                Content::Practice(PracticeScreen::Worksheet(_))
                    | Content::Marks(MarksScreen::Book(_))
                    | Content::Teach(TeachScreen::Desk(..) | TeachScreen::Worksheet(_))
            );
        let shows_date = matches!(screen.content, Content::Puzzles(_));
        self.day_watch = shows_date.then(|| DayWatch::start(&self.send)).flatten();
        let had_focus = landing::focused(self.container()).is_some();
        self.canvas.draw(screen, self.send.clone());
        let Some(app) = self.container().first_element_child() else { return };
        landing::restore(&app, had_focus);
        self.fitting.apply(&app, shrinks_type);
        self.sounds.follow(&app, has_sound.then_some(hooks));
        if fills_document {
            self.scrolling.follow(&app);
        }
    }

    /// A timer that is already running for the same action is left to run.
    pub fn set_alarm(&mut self, wanted: Option<(Action, u32)>) {
        if wanted.as_ref().map(|(action, _)| action)
            != self.alarm.as_ref().map(|(action, _)| action)
        {
            let send = self.send.clone();
            self.alarm = wanted
                .map(|(action, ms)| (action.clone(), Timeout::new(ms, move || send.emit(action))));
        }
    }
}
