use strum::VariantArray;

use super::{Choice, ReadyTask, Value, value::letters};
use crate::{
    engine::notation::text::excerpt,
    model::text::{Message, message},
};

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
        let all = || ReadyTask::VARIANTS.iter().copied().map(Self::Ready).chain([Self::Builder]);
        all().find(|it| letters(it.name()) == letters(text)).ok_or_else(|| {
            let names: Vec<&str> = all().map(Self::name).collect();
            message!(error_not_one_of, text = excerpt(text), names)
        })
    }

    fn write(&self) -> String {
        self.name().into()
    }
}
