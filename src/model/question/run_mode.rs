/// What a wrong answer leads to in a run of questions, unless the step's `OnSlip` says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// Another try, until it is right.
    UntilRight,
    /// Another try, or the next question.
    MayGoOn,
    /// The right answer is shown, and then as `MayGoOn`.
    TellsAnswer,
    /// A game that is played to its end, and then another try.
    PlaysOut,
}

impl RunMode {
    pub fn waits_until_right(self) -> bool {
        matches!(self, Self::UntilRight | Self::PlaysOut)
    }
}
