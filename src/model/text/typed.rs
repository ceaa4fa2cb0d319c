//! Names and titles, as people type or paste them.

/// The text on one line, with single spaces and nothing that would reorder the words around it.
/// It is empty if none of it can be seen.
pub fn one_line(typed: &str) -> String {
    let kept: String = typed.chars().filter(|&c| !is_stray_mark(c)).collect();
    let words = kept.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.chars().all(is_invisible)).collect::<Vec<_>>().join(" ")
}

/// Marks of direction, marks of where a line may break, and what no XML file may hold.
fn is_stray_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Unicode's other default-ignorable code points, and the blank Braille cell. Inside a word they
/// stay, since Persian names and emoji need them.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{34f}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200c}'..='\u{200d}'
            | '\u{2061}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
