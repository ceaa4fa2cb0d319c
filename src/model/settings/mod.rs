//! The settings of links, attributes and menus. `table.rs` lists them, and `route.rs` says what a
//! link means.

mod choices;
mod controls;
mod game;
mod link;
mod menu;
mod presentation;
mod problem;
mod puzzle;
mod query;
mod reveal;
mod route;
mod spans;
mod table;
mod table_macro;
mod teach;
mod value;
mod values;
mod view;

pub use choices::{
    Chart, Control, Difficulty, First, GraphMarks, Layout, Lesson, Opponent, Pace, ReadyTask,
    Repeats, SetKind, Sound, Theme,
};
pub use controls::Controls;
pub use game::{famous_games, game_form, game_name};
pub use link::Link;
pub use menu::Menu;
pub use presentation::{Feature, Home, Presentation};
pub use problem::Problem;
pub use puzzle::{Chapter, PuzzleName, Rung, date};
pub use query::Query;
pub use reveal::Reveal;
pub use route::{affected_by, over_baked};
pub use spans::{LengthRange, Marks};
pub use table::{
    CommonRoute, ExploreRoute, LearnRoute, Looks, MarksRoute, PlayRoute, PuzzlesRoute, Route,
    SetRoute, Setting, TaskRoute, TeachRoute,
};
pub use teach::TeachChoice;
pub use value::{Choice, Value};
pub use values::{
    BoardList, Count, HandInCode, Label, Length, MoveList, Seed, SetNumber, ShareUrl, StepNumber,
    TaskClass, TaskText, TaskTitle, free_text,
};
pub use view::View;
