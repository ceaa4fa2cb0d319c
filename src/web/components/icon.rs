use super::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Menu,
    Play,
    Star,
    Book,
    Chart,
    Easel,
    Undo,
    Again,
    Bulb,
    Globe,
    Question,
    Steps,
    Frame,
}

#[autoprops]
#[component]
pub fn Icon(symbol: &Symbol) -> Html {
    let d = match symbol {
        Symbol::Menu => "M4 7h16M4 12h16M4 17h16",
        Symbol::Play => "M7 4l13 8-13 8z",
        Symbol::Star => "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
        Symbol::Book => "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
        Symbol::Chart => "M3 20h18M6 20v-8M12 20V5M18 20v-5",
        Symbol::Easel => "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M8 10l3 2.5 5-5",
        Symbol::Undo => "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
        Symbol::Again => "M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5",
        Symbol::Bulb => "M9 16c0-2-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 5-3 7zM10 20h4",
        Symbol::Question => "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5h.01",
        Symbol::Steps => "M5 5l10 7-10 7zM19 5v14",
        Symbol::Frame => "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 5",
        Symbol::Globe => "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg> }
}
