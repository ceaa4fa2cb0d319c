//! Drives the model as the element does.

use dawsons_kayles::model::{
    app::{App, Home},
    settings::{Name, Written},
};

/// Reads `name=value&name=value`, with no percent-encoding.
pub fn written(query: &str) -> Written {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (Name::read(name).unwrap(), value.to_string())).collect()
}

pub fn open(query: &str) -> App {
    App::new(&written(query), "entropy", Home::Page(None))
}

/// Lets every pending timer fire.
pub fn wait(app: &mut App) {
    while let Some((action, _)) = app.alarm() {
        app.apply(action);
    }
}

pub fn play(app: &mut App, mv: &str) {
    app.play_written(mv).unwrap();
    wait(app);
}

pub fn moves(app: &App) -> Vec<String> {
    app.play.record().moves().iter().map(ToString::to_string).collect()
}
