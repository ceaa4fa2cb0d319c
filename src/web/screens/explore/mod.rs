//! The tables.

mod blank;
mod figure;
mod graph;
mod grid;
mod octal;
mod values;
mod view;

pub use view::ExploreView;
