use super::Content;
use crate::model::{
    activity::{
        Activity, Context, Dialog, explore::Explore, learn::Learn, marks::Marks, play::Play,
        practice::Practice, puzzles::Puzzles, teach::Teach,
    },
    settings::View,
};

#[derive(Clone, Debug)]
pub struct Activities {
    pub play: Play,
    pub puzzles: Puzzles,
    pub learn: Learn,
    pub practice: Practice,
    pub explore: Explore,
    pub teach: Teach,
    pub marks: Marks,
}

impl Activities {
    pub fn get(&self, view: View) -> &dyn Activity {
        match view {
            View::Play => &self.play,
            View::Puzzles => &self.puzzles,
            View::Learn => &self.learn,
            View::Practice => &self.practice,
            View::Explore => &self.explore,
            View::Teach => &self.teach,
            View::Marks => &self.marks,
        }
    }

    pub fn get_mut(&mut self, view: View) -> &mut dyn Activity {
        match view {
            View::Play => &mut self.play,
            View::Puzzles => &mut self.puzzles,
            View::Learn => &mut self.learn,
            View::Practice => &mut self.practice,
            View::Explore => &mut self.explore,
            View::Teach => &mut self.teach,
            View::Marks => &mut self.marks,
        }
    }

    /// A view, or a dialog that is its own.
    pub fn screen(&self, view: View, dialog: Option<Dialog>, context: &Context) -> Content {
        match view {
            View::Teach => Content::Teach(self.teach.screen(dialog, context)),
            View::Marks => Content::Marks(self.marks.screen(dialog, context)),
            _ if dialog == Some(Dialog::Worksheet) => {
                Content::Worksheet(self.practice.worksheet(context))
            }
            View::Play => Content::Play(self.play.screen(context)),
            View::Puzzles => Content::Puzzles(self.puzzles.screen(context)),
            View::Learn => Content::Learn(self.learn.screen(dialog, context)),
            View::Practice => Content::Practice(self.practice.screen(context)),
            View::Explore => Content::Explore(self.explore.screen(context)),
        }
    }
}
