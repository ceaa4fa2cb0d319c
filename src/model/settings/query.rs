//! Settings as text, on their way into or out of a link, a tag or a snippet.

use std::{collections::BTreeMap, fmt};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{First, Problem, Setting, Value, View};

/// Chat programs drop a closing full stop from a link, and read `_` and `*` as emphasis.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',');
const ESCAPED_IN_A_TASK: &AsciiSet = &ESCAPED.remove(b':');
/// A rule's point is never last, and `0.707` should look like itself.
const ESCAPED_IN_A_RULE: &AsciiSet = &ESCAPED.remove(b'.');

pub const CLOSING_MARKS: [char; 24] = [
    '.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '”', '’', '»', '…', '。', '*',
    '_', '`', '“', '\u{60c}', '\u{61b}', '\u{61f}',
];

/// The sentence around a link leaves its closing marks on the last value.
pub fn read_mended<T, E>(text: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    let shorter =
        std::iter::successors(Some(text), |text| text.trim_end().strip_suffix(CLOSING_MARKS));
    read(text)
        .or_else(|cause| shorter.skip(1).take(6).find_map(|text| read(text).ok()).ok_or(cause))
}

/// It displays as a query without its question mark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(BTreeMap<Setting, String>);

impl Query {
    /// Reads the name in a [`Self::key`].
    pub fn of_key(name: &str) -> Self {
        Self::of_names(form_urlencoded::parse(name.replace(':', "=").as_bytes()))
    }

    /// A key for stored work that these settings name. A key cannot hold `=`.
    pub fn key(&self, kind: &str) -> String {
        format!("{kind}:{}", self.to_string().replace('=', ":"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Unknown names are ignored, since trackers add their own. Of two values, the last counts.
    pub fn of_names(pairs: impl IntoIterator<Item = (impl AsRef<str>, impl Into<String>)>) -> Self {
        let pairs = pairs.into_iter();
        pairs.filter_map(|(name, text)| Some((name.as_ref().parse().ok()?, text.into()))).collect()
    }

    pub fn text(&self, setting: Setting) -> Option<&str> {
        self.0.get(&setting).map(String::as_str)
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.0.contains_key(&setting)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Setting, &str)> {
        self.0.iter().map(|(&setting, text)| (setting, text.as_str()))
    }

    /// A value that is missing or blank is the default.
    pub fn read<T: Value + Default>(&self) -> Result<T, Problem> {
        let Some(text) = self.text(T::SETTING).filter(|text| !T::is_blank(text)) else {
            return Ok(T::default());
        };
        let read =
            if T::SETTING.is_free_text() { T::read(text) } else { read_mended(text, T::read) };
        read.map_err(|cause| Problem::naming(T::SETTING, cause))
    }

    /// Writes the value even if it is the default, so that no later default can change it.
    pub fn pinning<T: Value>(mut self, value: &T) -> Self {
        self.0.insert(T::SETTING, value.write());
        self
    }

    /// Writes the value unless it is the default.
    pub fn with<T: Value + Default + PartialEq>(self, value: &T) -> Self {
        if *value == T::default() { self.without(&[T::SETTING]) } else { self.pinning(value) }
    }

    pub fn without(mut self, settings: &[Setting]) -> Self {
        self.0.retain(|setting, _| !settings.contains(setting));
        self
    }

    pub fn only(mut self, settings: &[Setting]) -> Self {
        self.0.retain(|setting, _| settings.contains(setting));
        self
    }

    /// Where both have a setting, `other` counts.
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The view that it leads to, if it says.
    pub fn opened_view(&self) -> Option<View> {
        let implied = self.iter().find_map(|(setting, _)| View::opened_by(setting));
        let named = self.read::<Option<View>>().ok().flatten();
        named.filter(|_| implied != Some(View::Marks)).or(implied)
    }

    /// An address counts for more than what is baked into a file. With a board of its own, it
    /// takes neither the baked moves nor anything of the baked view. The mark book takes nothing.
    pub fn over_baked(self, mut baked: Self) -> Self {
        if self.opened_view() == Some(View::Marks) {
            return baked.only(&[Setting::Lang, Setting::ShareUrl]).and(self);
        }
        let is_replaced = |setting| {
            matches!(setting, Setting::Moves | Setting::View)
                || Setting::OF_A_TASK.contains(&setting)
                || View::opened_by(setting).is_some()
        };
        baked.0.retain(|&setting, _| !(self.has(Setting::Board) && is_replaced(setting)));
        baked.and(self)
    }

    /// `page` may have a query of its own, as on sites that name pages by number.
    ///
    /// A sentence's full stop would change free text or a picture, so a link ends in neither.
    pub fn link(&self, page: &str) -> String {
        let (free, rest): (Vec<_>, Vec<_>) =
            self.0.clone().into_iter().partition(|(it, _)| it.is_free_text());
        let ends_badly = match rest.last() {
            Some((Setting::Board, text)) => !text.contains('-'),
            Some((setting, _)) => *setting == Setting::Task,
            None => !free.is_empty(),
        };
        let ending = ends_badly.then(|| Self::default().pinning(&First::default()));
        let parts = [Self::from_iter(free), Self::from_iter(rest)].into_iter().chain(ending);
        let parts: Vec<String> =
            parts.filter(|part| !part.is_empty()).map(|part| part.to_string()).collect();
        format!("{page}{}{}", if page.contains('?') { '&' } else { '?' }, parts.join("&"))
    }
}

impl FromIterator<(Setting, String)> for Query {
    fn from_iter<I: IntoIterator<Item = (Setting, String)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = |(setting, text): (Setting, &str)| {
            let escaped = match setting {
                Setting::Task => ESCAPED_IN_A_TASK,
                Setting::Game | Setting::TaskGame | Setting::Code => ESCAPED_IN_A_RULE,
                _ => ESCAPED,
            };
            format!("{}={}", setting.name(), utf8_percent_encode(text, escaped))
        };
        f.write_str(&self.iter().map(pair).collect::<Vec<_>>().join("&"))
    }
}
