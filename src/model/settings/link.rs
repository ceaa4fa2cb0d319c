//! Reading a link as it was meant, after email, chat and editors have had their way with it.

use super::{Query, Setting};

/// A query may have been encoded this many times too often.
const MOST_DECODINGS: usize = 2;

/// All that follows the path of an address.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub settings: Query,
    /// Other people's parts of the query, such as trackers', as they were written.
    foreign: Vec<String>,
    /// Unless it held settings.
    fragment: Option<String>,
}

impl Link {
    pub fn parse(text: &str) -> Self {
        let (query, fragment) =
            text.split_once('#').map_or((text, None), |(it, rest)| (it, Some(rest)));
        let mut link = Self::default();
        for piece in pieces(query) {
            let found = read_piece(piece, MOST_DECODINGS);
            let is_debris = piece.split(['?', ';']).all(|part| matches!(part, "" | "amp"));
            if found.is_empty() && !is_debris {
                link.foreign.push(piece.trim_start_matches('?').into());
            }
            link.settings = link.settings.and(found);
        }
        let in_fragment = read(fragment.unwrap_or_default(), MOST_DECODINGS);
        link.fragment = fragment.filter(|_| in_fragment.is_empty()).map(Into::into);
        Self { settings: link.settings.and(in_fragment), ..link }
    }

    /// The same link with these settings in place of its own.
    pub fn rewritten(&self, settings: &Query) -> String {
        let foreign: String = self.foreign.iter().map(|piece| format!("&{piece}")).collect();
        let fragment = self.fragment.as_ref().map(|it| format!("#{it}")).unwrap_or_default();
        format!("?{settings}{foreign}{fragment}")
    }
}

impl Query {
    pub fn parse(text: &str) -> Self {
        Link::parse(text).settings
    }
}

/// Whether a value seems to have swallowed the settings that followed it.
pub fn holds_settings(value: &str) -> bool {
    pieces(value).skip(1).any(starts_with_a_setting)
}

fn starts_with_a_setting(text: &str) -> bool {
    let end = text.find(|c: char| !c.is_ascii_alphabetic() && c != '-').unwrap_or(text.len());
    text[end..].starts_with('=') && text[..end].parse::<Setting>().is_ok()
}

/// Cuts at each `&`, and at any `?`, `#` or `;` that a setting follows, as in `&amp;seed=`.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let cuts = text.match_indices(['&', '?', '#', ';']);
    let cuts = cuts.filter(|&(at, mark)| mark == "&" || starts_with_a_setting(&text[at + 1..]));
    let mut from = 0;
    cuts.map(|(at, _)| at)
        .chain([text.len()])
        .map(move |at| &text[std::mem::replace(&mut from, at + 1)..at])
}

fn read(text: &str, decodings: usize) -> Query {
    pieces(text).map(|piece| read_piece(piece, decodings)).fold(Query::default(), Query::and)
}

fn read_piece(piece: &str, decodings: usize) -> Query {
    let Some((name, value)) = form_urlencoded::parse(piece.as_bytes()).next() else {
        return Query::default();
    };
    let setting =
        name.rsplit(['?', ';']).next().and_then(|name| name.trim().parse::<Setting>().ok());
    let is_still_encoded = value.contains('%') || holds_settings(&value);
    match setting.filter(|_| piece.contains('=')) {
        Some(setting) if is_still_encoded && !setting.is_free_text() && decodings > 0 => {
            read(&format!("{}={value}", setting.name()), decodings - 1)
        }
        Some(setting) => Query::from_iter([(setting, value.into())]),
        None if !piece.contains('=') && decodings > 0 => read(&name, decodings - 1),
        None => Query::default(),
    }
}
