//! Pupils who hand in codes, and a teacher who reads them.

use dawsons_kayles::model::{
    activity::{
        Command, Download,
        marks::{BookScreen, MarksAction, MarksScreen},
        practice::{PracticeAction, PracticeScreen, Score},
        teach::{Edit, EditorScreen, TeachAction, TeachScreen},
    },
    app::{Action, App, Content},
    book::Pupil,
    question::Mark,
    settings::Query,
};

use super::driver::*;

/// Answers every question that is left, going wrong where `slips` says so and that can be done.
pub fn finish(app: &mut App, mut slips: impl FnMut(usize) -> bool) {
    while let Some(question) = app.question() {
        if !(slips(question.number) && slip(app)) {
            solve(app);
        }
        go_on(app);
    }
}

pub fn score(app: &App) -> Score {
    match app.screen().content {
        Content::Practice(PracticeScreen::Finished(score, _)) => score,
        other => panic!("not a score: {other:?}"),
    }
}

pub fn sign(app: &mut App, name: &str) -> String {
    app.update(Action::Practice(PracticeAction::Sign(name.into())));
    score(app).hand_in.unwrap().code.unwrap()
}

pub fn hand_in(link: &str, name: &str, wrong: &[usize]) -> String {
    hand_in_from(name, link, name, wrong)
}

pub fn hand_in_from(device: &str, link: &str, name: &str, wrong: &[usize]) -> String {
    let mut app = open_link(Query::parse(link), device, None);
    finish(&mut app, |number| wrong.contains(&number));
    sign(&mut app, name)
}

pub fn teach(app: &mut App, action: impl Into<TeachAction>) {
    app.update(Action::Teach(action.into()));
}

pub fn add(app: &mut App, typed: &str) {
    teach(app, Edit::AddTyped(typed.into()));
}

pub fn desk(app: &App) -> EditorScreen {
    match app.screen().content {
        Content::Teach(TeachScreen::Builder(editor)) => *editor,
        other => panic!("not the desk: {other:?}"),
    }
}

/// The mark book, once it has finished reading and marking.
pub fn book(app: &mut App) -> BookScreen {
    settle(app);
    match app.screen().content {
        Content::Marks(MarksScreen::Book(book)) => *book,
        other => panic!("not the mark book: {other:?}"),
    }
}

pub fn in_book(app: &mut App, action: MarksAction) -> BookScreen {
    settle(app);
    app.update(Action::Marks(action));
    book(app)
}

pub fn paste(app: &mut App, text: &str) -> BookScreen {
    in_book(app, MarksAction::Paste(text.into()))
}

/// What the book says of the last paste, without the list of damaged codes.
pub fn report(book: &BookScreen) -> String {
    english(&book.report.headline.clone().then(book.report.detail.clone()))
}

/// Each row of the open page as its name, its attempt and its marks.
pub fn rows(book: &BookScreen) -> Vec<String> {
    let row = |pupil: &Pupil| {
        let mark =
            |mark: &Option<Mark>| mark.map_or('-', |it| if it == Mark::Right { '1' } else { '0' });
        let marks: String = pupil.marks.iter().map(mark).collect();
        format!("{} {} {marks}", english(&pupil.name), pupil.attempt)
    };
    book.table.iter().flat_map(|table| &table.results.pupils).map(row).collect()
}

/// Every page as its heading and its rows, in the order of the alphabet.
pub fn pages(app: &mut App) -> Vec<String> {
    let mut pages = Vec::new();
    for card in book(app).pages {
        let page = in_book(app, MarksAction::Open(card.key));
        pages.push(format!("{}: {}", english(&page.heading), rows(&page).join(", ")));
    }
    pages.sort();
    pages
}

/// The text of the one file that the action saves.
pub fn saved_text(app: &mut App, action: Action) -> String {
    app.update(action);
    let [Command::Download(Download::Text { text, .. })] = &app.take_commands()[..] else {
        panic!("no file")
    };
    text.clone()
}
