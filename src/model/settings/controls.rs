//! How much there is around the board.

use strum::VariantArray;

use super::{Choice, Control, Value, value::letters, values::items};
use crate::{
    engine::notation::text::excerpt,
    model::text::{Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Full,
    Minimal,
    None,
    Replay,
    /// A bit for each `Control`. At least one is set.
    Listed(u8),
}

impl Controls {
    const NAMED: [Self; 4] = [Self::Full, Self::Minimal, Self::None, Self::Replay];

    pub fn listing(controls: impl IntoIterator<Item = Control>) -> Self {
        match controls.into_iter().fold(0, |bits, control| bits | bit(control)) {
            0 => Self::Minimal,
            bits => Self::Listed(bits),
        }
    }

    /// Those under the board, in their order there.
    pub fn list(self) -> Vec<Control> {
        let is_shown = |&control: &Control| match self {
            Self::Full => !matches!(control, Control::First | Control::Restart),
            Self::Minimal => matches!(control, Control::Undo | Control::Restart),
            Self::None | Self::Replay => false,
            Self::Listed(bits) => bits & bit(control) != 0,
        };
        Control::VARIANTS.iter().copied().filter(is_shown).collect()
    }

    pub fn is_listed(self) -> bool {
        matches!(self, Self::Listed(_))
    }

    /// As the styles know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Minimal => "minimal",
            Self::None => "none",
            Self::Replay => "replay",
            Self::Listed(_) => "listed",
        }
    }

    pub fn label(self) -> Message {
        message!(choice_controls, choice = self.name())
    }
}

fn bit(control: Control) -> u8 {
    1 << control as u8
}

impl Value for Controls {
    fn read(text: &str) -> Result<Self, Message> {
        if let Some(named) = Self::NAMED.into_iter().find(|it| it.name() == letters(text)) {
            return Ok(named);
        }
        let unknown = |item: &str| {
            let names: Vec<&str> = Self::NAMED.map(Self::name).into();
            let controls: Vec<&str> = Control::VARIANTS.iter().map(|it| it.name()).collect();
            message!(error_not_controls, text = excerpt(item), names, controls)
        };
        let listed =
            items(text)?.into_iter().map(|it| Control::read(&it).map_err(|_| unknown(&it)));
        Ok(Self::listing(listed.collect::<Result<Vec<_>, _>>()?))
    }

    fn write(&self) -> String {
        match self {
            Self::Listed(_) => self.list().iter().map(Value::write).collect::<Vec<_>>().join(","),
            named => named.name().into(),
        }
    }
}
