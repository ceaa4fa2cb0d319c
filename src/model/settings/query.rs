//! Settings as text, on their way into or out of a link, a tag or a snippet.

use std::{collections::BTreeMap, fmt};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{First, Setting, Value};
use crate::engine::sorting::sort_by_key;

/// Chat programs drop a closing full stop from a link, and read `_` and `*` as emphasis.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',');
const ESCAPED_IN_A_TASK: &AsciiSet = &ESCAPED.remove(b':');
/// A rule's point is never last, and `0.707` should look like itself.
const ESCAPED_IN_A_RULE: &AsciiSet = &ESCAPED.remove(b'.');

/// Settings with their values as text. It displays as the query of a link, without the `?`.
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

    /// Those that are not blank.
    pub fn given(&self) -> impl Iterator<Item = (Setting, &str)> {
        self.iter().filter(|(setting, text)| !setting.is_blank(text))
    }

    /// A value that is written as nothing is left out.
    pub fn with(mut self, setting: Setting, value: &impl Value) -> Self {
        self.0.extend(Some((setting, value.write())).filter(|(_, text)| !text.is_empty()));
        self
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
        let ending = ends_badly.then(|| Self::default().with(Setting::First, &First::You));
        let parts = [Self::from_iter(free), Self::from_iter(rest)].into_iter().chain(ending);
        let parts: Vec<String> =
            parts.filter(|part| !part.is_empty()).map(|part| part.to_string()).collect();
        format!("{page}{}{}", if page.contains('?') { '&' } else { '?' }, parts.join("&"))
    }
}

impl FromIterator<(Setting, String)> for Query {
    fn from_iter<I: IntoIterator<Item = (Setting, String)>>(pairs: I) -> Self {
        // A map's own `collect` would bring another copy of the sort for each caller.
        let mut query = Self::default();
        query.0.extend(pairs);
        query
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
        // An address that ended in free text would be changed by a sentence's full stop.
        let is_late = |setting: Setting| setting.is_free_text() && setting > Setting::Ending;
        let mut pairs: Vec<_> = self.iter().collect();
        sort_by_key(
            &mut pairs,
            |&(setting, _)| if is_late(setting) { Setting::Seed } else { setting },
        );
        f.write_str(&pairs.into_iter().map(pair).collect::<Vec<_>>().join("&"))
    }
}
