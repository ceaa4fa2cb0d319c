//! The colours that an author has chosen for a tag.

use strum::{IntoStaticStr, VariantArray};

use crate::model::text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Colour {
    Felt,
    Frame,
    Lane,
    Skittle,
    Label,
}

impl Colour {
    pub fn label(self) -> Message {
        message!(embed_colour, part = <&str>::from(self))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Colours([Option<u32>; 5]);

impl Colours {
    /// Takes `#rrggbb`.
    pub fn set(&mut self, colour: Colour, text: &str) {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        self.0[colour as usize] = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    }

    /// As a colour box shows it. The defaults are those of `palette.css`.
    pub fn get(&self, colour: Colour) -> String {
        let usual = [0x1d5a4f, 0x10332c, 0xb07436, 0xffffff, 0xffffff][colour as usize];
        format!("#{:06x}", self.0[colour as usize].unwrap_or(usual))
    }

    /// CSS declarations, each after a semicolon.
    pub fn style(&self) -> String {
        let chosen = Colour::VARIANTS.iter().filter(|&&colour| self.0[colour as usize].is_some());
        chosen
            .map(|&colour| format!(";--kayles-{}:{}", <&str>::from(colour), self.get(colour)))
            .collect()
    }
}
