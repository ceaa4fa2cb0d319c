//! One language's messages. `fluent-syntax` parses them, and this fills in their arguments, as
//! `fluent-bundle` would at several times the size. `tests/native/catalogue.rs` holds the two equal.

use std::collections::HashMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse_runtime,
    unicode::unescape_unicode_to_string,
};

use super::plurals::Plurals;

/// An argument, ready to be written.
pub enum Filling {
    Number(u64),
    Words(String),
}

type Arguments<'a> = &'a [(&'static str, Filling)];

pub struct Catalogue {
    /// Of messages and terms.
    patterns: HashMap<&'static str, Pattern<&'static str>>,
    plurals: Plurals,
    is_right_to_left: bool,
}

impl Catalogue {
    pub fn new(code: &str, text: &'static str) -> Self {
        // The build has already refused any text that does not parse.
        let resource = parse_runtime(text).unwrap_or_else(|(parsed, _)| parsed);
        let patterns = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            Entry::Term(term) => Some((term.id.name, term.value)),
            _ => None,
        });
        let (patterns, plurals) = (patterns.collect(), Plurals::of(code));
        let mut catalogue = Self { patterns, plurals, is_right_to_left: false };
        catalogue.is_right_to_left =
            catalogue.say("language_direction", &[]).is_some_and(|it| it == "rtl");
        catalogue
    }

    /// `None` if it lacks the message, or that asks for an argument which is not given.
    pub fn say(&self, key: &str, arguments: Arguments) -> Option<String> {
        self.fill(self.patterns.get(key)?, arguments)
    }

    /// Unless they are isolated, 3-4 and 3 ⊕ 1 turn round in a sentence that runs right to left.
    pub fn isolated(&self, words: String) -> String {
        if self.is_right_to_left { format!("\u{2068}{words}\u{2069}") } else { words }
    }

    fn fill(&self, pattern: &Pattern<&str>, arguments: Arguments) -> Option<String> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some((*value).into()),
            PatternElement::Placeable { expression } => {
                let is_fixed =
                    matches!(expression, Expression::Inline(it) if variable(it).is_none());
                let words = self.expression(expression, arguments)?;
                let is_alone = pattern.elements.len() == 1;
                Some(if is_fixed || is_alone { words } else { self.isolated(words) })
            }
        };
        pattern.elements.iter().map(part).collect()
    }

    fn expression(&self, expression: &Expression<&str>, arguments: Arguments) -> Option<String> {
        let argument = |inline| {
            let wanted = variable(inline)?;
            arguments.iter().find(|(name, _)| *name == wanted).map(|(_, filling)| filling)
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Some(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(InlineExpression::TermReference { id, .. }) => {
                self.say(id.name, &[])
            }
            Expression::Inline(inline) => Some(match argument(inline)? {
                Filling::Number(number) => number.to_string(),
                Filling::Words(words) => words.clone(),
            }),
            Expression::Select { selector, variants } => {
                let filling = argument(selector)?;
                let chosen = variants.iter().find(|it| self.matches(&it.key, filling));
                self.fill(&chosen.or(variants.iter().find(|it| it.default))?.value, arguments)
            }
        }
    }

    fn matches(&self, key: &VariantKey<&str>, filling: &Filling) -> bool {
        match (key, filling) {
            (VariantKey::Identifier { name }, Filling::Words(words)) => name == words,
            (VariantKey::Identifier { name }, &Filling::Number(number)) => {
                self.plurals.form(number) == *name
            }
            (VariantKey::NumberLiteral { value }, &Filling::Number(number)) => {
                value.parse() == Ok(number)
            }
            (VariantKey::NumberLiteral { .. }, Filling::Words(_)) => false,
        }
    }
}

fn variable<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    if let InlineExpression::VariableReference { id } = inline { Some(id.name) } else { None }
}
