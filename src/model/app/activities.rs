//! The list of activities, and all that goes by it.

use crate::model::{
    activity::{
        Activity, ActivityScreen, Alarm, Context, InPlay, Location, Outbox, Request, explore::*,
        learn::*, marks::*, play::*, practice::*, puzzles::*, teach::*,
    },
    question::Picture,
    settings::View,
    shell::{InventorDialog, SettingsDialog, ShareDialog, ShellAction},
};

/// Each activity has the name of its `View`, and so have its variants of `Action` and `Content`.
/// Its own actions have the variant `Ask(Request)`.
macro_rules! activities {
    ($($field:ident: $Name:ident, $Action:ty, $Screen:ty;)+) => {
        #[derive(Clone, Debug)]
        pub struct Activities { $(pub $field: $Name,)+ }

        /// Anything that can happen to the app.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Action {
            $($Name($Action),)+
            Shell(ShellAction),
            /// This pause is over.
            Reply(Alarm),
            /// The browser has gone back or forward.
            GoTo(Location),
            /// A course system or a parent frame has sent back the state that it was given.
            Restore(String),
            /// Stops the search, or lets it go on.
            ToggleSearch,
        }

        /// What is under the header: an activity, or the dialog that covers it.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Content {
            $($Name($Screen),)+
            About,
            Rule(Box<InventorDialog>),
            Settings(SettingsDialog),
            Share(Box<ShareDialog>),
        }

        $(impl From<Request> for $Action {
            fn from(request: Request) -> Self {
                Self::Ask(request)
            }
        })+

        impl Activities {
            pub fn get(&self, view: View) -> &dyn Activity {
                match view { $(View::$Name => &self.$field,)+ }
            }

            pub fn get_mut(&mut self, view: View) -> &mut dyn Activity {
                match view { $(View::$Name => &mut self.$field,)+ }
            }

            /// An action that is no activity's does nothing.
            pub fn update(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
                match action { $(Action::$Name(it) => self.$field.update(it, context, outbox),)+ _ => {} }
            }

            pub fn screen(&self, view: View, context: &Context) -> Content {
                match view { $(View::$Name => Content::$Name(<$Screen>::new(&self.$field, context)),)+ }
            }

            pub fn picture(&self, view: View, context: &Context) -> Option<Picture> {
                match view { $(View::$Name => <$Screen>::new(&self.$field, context).into_picture(),)+ }
            }
        }
    };
}

activities! {
    play: Play, PlayAction, PlayScreen;
    puzzles: Puzzles, PuzzlesAction, PuzzlesScreen;
    learn: Learn, LearnAction, LearnScreen;
    practice: Practice, PracticeAction, PracticeScreen;
    explore: Explore, ExploreAction, ExploreScreen;
    teach: Teach, TeachAction, TeachScreen;
    marks: Marks, MarksAction, MarksScreen;
}

impl Activities {
    /// New seeds are drawn from `entropy`.
    pub fn new(entropy: &str, context: &Context) -> Self {
        let play = Play::new(entropy);
        let in_play = InPlay::of(play.game().record());
        Self {
            play,
            puzzles: Puzzles::default(),
            learn: Learn::new(entropy),
            practice: Practice::new(entropy),
            explore: Explore::new(in_play),
            teach: Teach::new(entropy, in_play, context),
            marks: Marks::default(),
        }
    }
}
