//! The HTML that a site author pastes. Every value is escaped, so users' text stays text.

use super::{
    link::link,
    settings::{Name, lookup},
};

/// The width, in pixels, that a snippet's height is worked out for.
pub const WIDTH: i32 = 448;

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            // Braces and brackets too: site generators and WordPress read them as commands.
            '&' | '<' | '>' | '"' | '\'' | '{' | '}' | '[' | ']' | '`' | '\0'..' ' => {
                escaped += &format!("&#{};", u32::from(c))
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Settings as attributes, each with a space before it.
pub fn attributes(written: &[(Name, String)]) -> String {
    written.iter().map(|(name, value)| format!(" {}=\"{}\"", name.text(), escape(value))).collect()
}

fn title(written: &[(Name, String)]) -> String {
    escape(lookup(written, Name::Label).unwrap_or("Dawson's Kayles")).replace("&#39;", "'")
}

/// Without a `page`, the script is taken to be beside the author's own page.
pub fn tag(page: Option<&str>, written: &[(Name, String)], height: i32) -> String {
    let path = page.and_then(|page| page.split('?').next()).unwrap_or("");
    let folder = match path.rsplit_once('/') {
        Some((folder, file)) if file.contains('.') && !folder.ends_with('/') => {
            format!("{folder}/")
        }
        Some((_, file)) if !file.is_empty() => format!("{path}/"),
        _ => path.into(),
    };
    format!(
        "<script src=\"{}dawsons-kayles.js\" defer></script>\n\
         <dawsons-kayles{} style=\"display:block;max-width:{WIDTH}px;min-height:{height}px\">{}: this board needs JavaScript.</dawsons-kayles>",
        escape(&folder),
        attributes(written),
        title(written),
    )
}

pub fn iframe(page: &str, written: &[(Name, String)], height: i32) -> String {
    format!(
        "<iframe src=\"{}\" title=\"{}\" width=\"{WIDTH}\" height=\"{height}\" style=\"max-width:100%;border:0\" allow=\"fullscreen\"></iframe>",
        escape(&link(page, written)).replace("&#38;", "&amp;"),
        title(written),
    )
}
