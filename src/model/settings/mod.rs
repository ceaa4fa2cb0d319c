//! The settings of links, attributes and menus.
//!
//! Each setting is a type, which states its name, how it is read and written, and its default. The
//! activity that a setting belongs to holds its value.

mod changes;
mod choices;
mod game;
mod link;
mod menu;
mod presentation;
mod problem;
mod puzzle;
mod query;
mod reveal;
mod setting;
mod task;
mod values;

pub use changes::{Changes, Origin};
pub use choices::{
    Chart, Choice, Controls, Difficulty, First, GraphMarks, Layout, Lesson, Opponent, Pace,
    Repeats, SetKind, Sound, Theme, View,
};
pub use game::{famous_games, game_form, game_name};
pub use link::{Link, holds_settings};
pub use menu::Menu;
pub use presentation::{Feature, Home, Presentation};
pub use problem::{Problem, Problems};
pub use puzzle::{Chapter, PuzzleName, Rung, date};
pub use query::Query;
pub use reveal::Reveal;
pub use setting::{Setting, Value};
pub use task::{Asks, HandInCode, Posed, QuestionList, TaskClass, TaskEnding, TaskGame, TaskTitle};
pub use values::{
    Count, GraphBoard, Label, Length, MoveList, PracticeSeed, Seed, SetNumber, ShareUrl, free_text,
};
