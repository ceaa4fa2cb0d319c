//! The HTML that a site author pastes. Every value is escaped, so users' text stays text.

use super::{Colours, room::Room};
use crate::model::{
    settings::{Query, Route, Setting},
    text::{Language, Message, message},
};

/// What an author has chosen to embed.
#[derive(Clone, Debug, PartialEq)]
pub struct Embed {
    pub route: Route,
    /// Of a replay, each with its step. Only a tag can have them.
    pub captions: Vec<(usize, String)>,
    pub(super) page: Option<String>,
    pub(super) language: Language,
    pub colours: Colours,
}

/// One form of an embed, to copy.
#[derive(Clone, Debug, PartialEq)]
pub struct EmbedCode {
    pub title: Message,
    /// Of its box, for screen readers.
    pub name: Message,
    pub button: Message,
    pub text: String,
}

impl Embed {
    /// A task opens its own view.
    pub fn settings(&self) -> Query {
        self.route.write().without(if self.route.has_task() { &[Setting::View] } else { &[] })
    }

    /// A frame cannot see the language of the article around it.
    pub(super) fn framed_settings(&self) -> Query {
        self.settings().with(Setting::Lang, &self.language)
    }

    pub(super) fn codes(&self, room: Room) -> Vec<EmbedCode> {
        let (query, page, language) = (self.settings(), self.page.as_deref(), self.language);
        let code =
            |[title, name, button]: [Message; 3], text| EmbedCode { title, name, button, text };
        let words = [message!(embed_tag_title), message!(embed_tag), message!(embed_copy_tag)];
        let mut codes = vec![code(words, tag(self, room))];
        if let Some(page) = page {
            let words =
                [message!(embed_iframe_title), message!(embed_iframe), message!(embed_copy_iframe)];
            codes.push(code(words, iframe(page, &self.framed_settings(), room, language)));
            let words = [
                message!(embed_address_title),
                message!(embed_address),
                message!(embed_copy_address),
            ];
            codes.push(code(words, query.link(page)));
        }
        codes
    }
}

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
fn tag(embed: &Embed, Room { width, drawn, fixed }: Room) -> String {
    let (query, style, language) = (&embed.settings(), embed.colours.style(), embed.language);
    let caption = |(step, text): &(usize, String)| {
        format!("\n  <p slot=\"step-{step}\">{}</p>", escape(text))
    };
    let captions: String = embed.captions.iter().map(caption).collect();
    let path = embed.page.as_deref().and_then(|page| page.split('?').next()).unwrap_or("");
    let folder = match path.rsplit_once('/') {
        Some((folder, file)) if file.contains('.') && !folder.ends_with('/') => {
            format!("{folder}/")
        }
        Some((_, file)) if !file.is_empty() => format!("{path}/"),
        _ => path.into(),
    };
    let room = match drawn {
        0 => format!("height:{fixed}px"),
        _ => {
            format!("box-sizing:content-box;aspect-ratio:{width}/{drawn};padding-bottom:{fixed}px")
        }
    };
    format!(
        "<script src=\"{}dawsons-kayles.js\" defer></script>\n\
         <dawsons-kayles{} style=\"display:block;max-width:{width}px{style}\">\
         <span style=\"display:block;{room}\">{}</span>{captions}</dawsons-kayles>",
        escape(&folder),
        attributes(query),
        escape(&language.say_unmarked(&message!(embed_fallback, title = title(query)))),
    )
}

fn iframe(page: &str, query: &Query, room: Room, language: Language) -> String {
    let (width, height) = (room.width, room.drawn + room.fixed);
    format!(
        "<iframe src=\"{}\" title=\"{}\" width=\"{width}\" height=\"{height}\" style=\"max-width:100%;border:0\" allow=\"fullscreen; clipboard-write; web-share\"></iframe>",
        escape(&query.link(page)),
        escape(&language.say_unmarked(&title(query))),
    )
}
