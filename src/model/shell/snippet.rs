//! The HTML that a site author pastes. Every value is escaped, so users' text stays text.

use super::height::{Height, SNIPPET_WIDTH};
use crate::model::{
    settings::{Query, Setting},
    text::{Language, Message, message},
};

/// For text, and for an attribute in double quotes. Site generators and WordPress read braces and
/// brackets as commands, so those are escaped too.
pub fn escape(text: &str) -> String {
    let escaped = |c| match c {
        '&' => "&amp;".into(),
        '<' | '>' | '"' | '{' | '}' | '[' | ']' | '`' | '\0'..' ' => format!("&#{};", u32::from(c)),
        _ => String::from(c),
    };
    text.chars().map(escaped).collect()
}

/// Settings as attributes, each with a space before it.
pub fn attributes(query: &Query) -> String {
    query
        .iter()
        .map(|(setting, text)| format!(" {}=\"{}\"", setting.name(), escape(text)))
        .collect()
}

fn title(query: &Query) -> Message {
    query.text(Setting::Label).map_or(message!(embed_title), Message::verbatim)
}

/// Without a `page`, the script is taken to be beside the author's own page.
///
/// The text inside reserves the height, and goes when the board loads, so no hole can be left.
pub fn tag(
    page: Option<&str>,
    query: &Query,
    Height { drawn, fixed }: Height,
    style: &str,
    language: Language,
) -> String {
    let path = page.and_then(|page| page.split('?').next()).unwrap_or("");
    let folder = match path.rsplit_once('/') {
        Some((folder, file)) if file.contains('.') && !folder.ends_with('/') => {
            format!("{folder}/")
        }
        Some((_, file)) if !file.is_empty() => format!("{path}/"),
        _ => path.into(),
    };
    let room = match drawn {
        0 => format!("height:{fixed}px"),
        _ => format!(
            "box-sizing:content-box;aspect-ratio:{SNIPPET_WIDTH}/{drawn};padding-bottom:{fixed}px"
        ),
    };
    format!(
        "<script src=\"{}dawsons-kayles.js\" defer></script>\n\
         <dawsons-kayles{} style=\"display:block;max-width:{SNIPPET_WIDTH}px{style}\">\
         <span style=\"display:block;{room}\">{}</span></dawsons-kayles>",
        escape(&folder),
        attributes(query),
        escape(&language.say_unmarked(&message!(embed_fallback, title = title(query)))),
    )
}

pub fn iframe(page: &str, query: &Query, height: usize, language: Language) -> String {
    format!(
        "<iframe src=\"{}\" title=\"{}\" width=\"{SNIPPET_WIDTH}\" height=\"{height}\" style=\"max-width:100%;border:0\" allow=\"fullscreen; clipboard-write; web-share\"></iframe>",
        escape(&query.link(page)),
        escape(&language.say_unmarked(&title(query))),
    )
}
