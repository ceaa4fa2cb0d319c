//! The tables of values, the blank chart that a class fills in, and any octal game.

mod blank;
mod lookup;
mod octal;
mod plot;
mod series;
mod state;
mod table;

pub use blank::{BlankAction, BlankChart, BlankRow};
pub use lookup::{Lookup, Working};
pub use octal::{OctalResult, OctalScreen};
pub use plot::Plot;
pub use state::{ChartScreen, Explore, ExploreAction, ExploreScreen};
pub use table::{Cell, ValuesTable};
