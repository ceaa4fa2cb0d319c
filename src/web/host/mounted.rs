//! All that exists only while an element is in a document. Dropping it stops timers and listeners.

use gloo::{events::EventListener, timers::callback::Timeout};

use super::{after_paint::AfterPaint, canvas::Canvas, slices::Search};
use crate::{
    model::app::Action,
    web::view::{Pass, RootProps},
};

pub struct Mounted {
    pub canvas: Canvas,
    pub search: Option<Search>,
    props: RootProps,
    alarm: Option<(Action, Timeout)>,
    /// Draws what a draft left out.
    whole_pass: Option<AfterPaint>,
    _listeners: Vec<EventListener>,
}

impl Mounted {
    pub fn new(canvas: Canvas, props: RootProps, listeners: Vec<EventListener>) -> Self {
        Self { canvas, search: None, props, alarm: None, whole_pass: None, _listeners: listeners }
    }

    pub fn draw(&mut self, pass: Pass) {
        self.canvas.draw(RootProps { pass, ..self.props.clone() });
        let send = self.props.send.clone();
        self.whole_pass =
            (pass == Pass::Draft).then(|| AfterPaint::new(move || send.emit(Action::Redraw)));
    }

    /// A timer that is already running for the same action is left to run.
    pub fn set_alarm(&mut self, wanted: Option<(Action, u32)>) {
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
