//! How actions travel up.

use yew::prelude::*;

use crate::model::{activity::Request, settings::Setting};

/// The props of a screen, or of a part of one: what it shows, and where its actions go.
#[derive(Properties, PartialEq)]
pub struct Part<Shown: PartialEq, Action: PartialEq> {
    pub shown: Shown,
    pub send: Callback<Action>,
}

pub trait Sends<Action> {
    /// For a button.
    fn sending(&self, action: impl Into<Action>) -> Callback<()>;

    /// For a menu of a setting.
    fn choosing(&self) -> Callback<(Setting, String)>
    where
        Action: From<Request>;

    /// For a box in which a setting is typed.
    fn typing(&self, setting: Setting) -> Callback<String>
    where
        Action: From<Request>,
    {
        self.choosing().reform(move |text| (setting, text))
    }
}

impl<Action: Clone + 'static> Sends<Action> for Callback<Action> {
    fn sending(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.reform(move |()| action.clone())
    }

    fn choosing(&self) -> Callback<(Setting, String)>
    where
        Action: From<Request>,
    {
        self.reform(|(setting, text)| Request::Set(setting, text).into())
    }
}

/// Like `reform`, but the same callback at every render, so that a child can skip its own.
#[hook]
pub fn use_reform<Inner: 'static, Outer: 'static>(
    send: &Callback<Outer>,
    wrap: fn(Inner) -> Outer,
) -> Callback<Inner> {
    use_callback(send.clone(), move |inner, send| send.emit(wrap(inner)))
}
