use strum::VariantArray;

use super::{Choice, ReadyTask, Value, value::one_of};
use crate::model::text::Message;

/// Where a teacher has gone from Teach's first choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachChoice {
    Ready(ReadyTask),
    Builder,
}

impl TeachChoice {
    fn name(self) -> &'static str {
        match self {
            Self::Ready(task) => task.name(),
            Self::Builder => "builder",
        }
    }
}

impl Value for TeachChoice {
    fn read(text: &str) -> Result<Self, Message> {
        let ready = ReadyTask::VARIANTS.iter().copied().map(Self::Ready);
        one_of(text, &ready.chain([Self::Builder]).collect::<Vec<_>>(), Self::name, |_| None)
    }

    fn write(&self) -> String {
        self.name().into()
    }
}
