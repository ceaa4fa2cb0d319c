//! Every setting. A link writes a name in small letters with dashes: `TaskTitle` is `task-title`.
//! docs/reference.md says what each does.

use super::{
    Controls, LengthRange, Marks, PuzzleName, Reveal, TeachChoice, Value, View, choices::*,
    table_macro::settings, values::*,
};
use crate::{
    engine::{Board, BoardSpec, Ending, Game, octal::Code},
    model::text::{Language, Message},
};

// Name => field: Type = default, and the view that it opens when a link names none.
settings! {
    /// The game in Play. With no board it is the usual one for the rules.
    play: PlayRoute {
        Board        => board: Option<BoardSpec>     = None;
        Moves        => moves: MoveList              = MoveList::default();
        First        => first: First                 = First::You;
        Opponent     => opponent: Opponent           = Opponent::Perfect;
        Seed         => seed: Option<Seed>           = None;
        Step         => step: StepNumber             = StepNumber(0);
    }
    /// A teacher's task. A class may also be given a set or a lesson.
    task: TaskRoute {
        Task         => questions: Option<TaskText>   = None, opens Practice;
        TaskTitle    => title: Option<TaskTitle>     = None;
        TaskClass    => class: Option<TaskClass>     = None;
        TaskGame     => game: Option<Game>           = None;
        TaskEnding   => ending: Option<Ending>       = None;
    }
    /// The rules of the game in Play, which Explore and the sets follow, and the view that is showing.
    common: CommonRoute {
        Game         => game: Game                   = Game::DawsonsKayles;
        Ending       => ending: Ending               = Ending::Normal;
        View         => view: View                   = View::Play;
    }
    /// With no puzzle, the ladder is shown.
    puzzles: PuzzlesRoute {
        Puzzle       => puzzle: Option<PuzzleName>   = None, opens Puzzles;
    }
    /// With no lesson, the list is shown. The seed deals the boards of the challenge.
    learn: LearnRoute {
        Lesson       => lesson: Option<Lesson>       = None, opens Learn;
        LessonSeed   => seed: Option<Seed>           = None, opens Learn;
    }
    /// A practice set. Practice chooses whatever is left out, and prefers a set that is under way.
    set: SetRoute {
        PracticeSeed => seed: Option<Seed>           = None, opens Practice;
        Level        => level: Option<Difficulty>    = None, opens Practice;
        Kind         => kind: Option<SetKind>        = None, opens Practice;
        Set          => number: Option<SetNumber>    = None, opens Practice;
        Repeats      => repeats: Option<Repeats>     = None;
    }
    /// With no board or code of their own, the graph and the sequence are of the game in Play.
    explore: ExploreRoute {
        Table        => chart: Chart                 = Chart::Rows, opens Explore;
        GraphBoard   => graph_board: Option<Board>   = None, opens Explore;
        GraphMarks   => graph_marks: GraphMarks      = GraphMarks::Outcomes, opens Explore;
        GraphOpen    => graph_open: BoardList        = BoardList::default(), opens Explore;
        Range        => range: Option<LengthRange>   = None, opens Explore;
        N            => length: Option<Length>       = None, opens Explore;
        Code         => code: Option<Code>           = None, opens Explore;
        Count        => count: Count                 = Count(1000), opens Explore;
    }
    /// With nothing chosen, Teach shows its choices.
    teach: TeachRoute {
        Teach        => choice: Option<TeachChoice>  = None, opens Teach;
    }
    /// A code for the mark book to add.
    marks: MarksRoute {
        HandIn       => code: Option<HandInCode>     = None, opens Marks;
    }
    /// How every view looks and sounds. The usual language and controls depend on where the app lives.
    looks: Looks {
        Analysis     => analysis: Reveal             = Reveal::Off;
        Layout       => layout: Layout               = Layout::Auto;
        Pace         => pace: Pace                   = Pace::Normal;
        Theme        => theme: Theme                 = Theme::Auto;
        Sound        => sound: Sound                 = Sound::Off;
        Lang         => language: Option<Language>   = None;
        Controls     => controls: Option<Controls>   = None;
        Mark         => marks: Marks                 = Marks::default();
        Label        => label: Option<Label>         = None;
        ShareUrl     => share_url: Option<ShareUrl>  = None;
    }
}

impl Setting {
    /// A change to one of these starts the game in Play afresh.
    pub const OF_THE_GAME: [Self; 6] =
        [Self::Board, Self::Moves, Self::First, Self::Seed, Self::Game, Self::Ending];
    /// A person's own choice of these is kept for their next visit.
    pub const PREFERENCES: [Self; 6] =
        [Self::Opponent, Self::Layout, Self::Pace, Self::Theme, Self::Sound, Self::Lang];

    /// A bad item in one of these does not cost the others.
    pub const LISTS: [Self; 3] = [Self::Controls, Self::Mark, Self::GraphOpen];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
