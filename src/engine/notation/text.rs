//! Undoes what keyboards, word processors and chat programs do to plain text.

/// Lower-case text with ASCII digits, dashes and separators, single spaces between words and none
/// around a separator, and no closing full stop after a number.
pub fn tidy(text: &str) -> String {
    let is_separator = |c: char| matches!(c, '-' | '+' | ',' | ';');
    let mut tidy = String::new();
    let mut space_before = false;
    for c in text.chars().filter_map(plain) {
        if c == ' ' {
            space_before = true;
            continue;
        }
        if space_before && !is_separator(c) && tidy.ends_with(|last| !is_separator(last)) {
            tidy.push(' ');
        }
        space_before = false;
        match c {
            '…' => tidy.push_str("..."),
            _ => tidy.push(c),
        }
    }
    if let Some(sentence) = tidy.strip_suffix('.').map(str::trim_end)
        && sentence.ends_with(|c: char| c.is_ascii_digit())
    {
        tidy.truncate(sentence.len());
    }
    tidy
}

/// One character as [`tidy`] writes it. `None` if it is invisible.
pub fn plain(c: char) -> Option<char> {
    let plain = match c {
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{61c}' | '\u{2066}'..='\u{2069}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' | '\u{fe58}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        // Arabic's digits, Persian's, and Arabic's stretching stroke, comma, semicolon and number marks.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + (c as u8 & 0xf)),
        '\u{640}' => '-',
        '、' | '\u{60c}' | '\u{66c}' => ',',
        '\u{61b}' => ';',
        '。' | '\u{66b}' => '.',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    Some(plain.to_ascii_lowercase())
}

/// The value of a run of digits. One too large for a `u64` counts as the largest.
pub fn whole_number(digits: &str) -> Option<u64> {
    if digits.is_empty() {
        return None;
    }
    digits.chars().try_fold(0u64, |number, c| {
        Some(number.saturating_mul(10).saturating_add(c.to_digit(10)?.into()))
    })
}

/// A whole number that may have its digits in threes, as in `1,000`. The text has been tidied.
pub fn grouped_number(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.split([',', ' ', '_', '\'', '’']).collect();
    let (first, rest) = groups.split_first()?;
    let is_in_threes = (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3);
    whole_number(&groups.concat()).filter(|_| rest.is_empty() || is_in_threes)
}

/// What stands inside one pair of brackets or quotation marks, and the mark that opens it.
pub fn enclosed(text: &str) -> Option<(char, &str)> {
    const PAIRS: [(char, char); 8] = [
        ('{', '}'),
        ('[', ']'),
        ('(', ')'),
        ('"', '"'),
        ('“', '”'),
        ('„', '“'),
        ('«', '»'),
        ('\'', '\''),
    ];
    let text = text.strip_suffix('.').unwrap_or(text);
    PAIRS.iter().find_map(|&(open, close)| {
        Some((open, text.strip_prefix(open)?.strip_suffix(close)?.trim()))
    })
}

/// Sizes and places above this all read as this, so that they mean the same on every machine.
pub const HUGE: usize = 1_000_000_000;

pub fn small_number(digits: &str) -> Option<usize> {
    whole_number(digits).map(|number| number.min(HUGE as u64) as usize)
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut excerpt: String = chars.by_ref().take(32).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
