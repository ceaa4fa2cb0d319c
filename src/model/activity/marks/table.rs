//! One page of the mark book, marked.

use crate::{
    engine::{BoardSpec, notation::text::excerpt},
    model::{
        board::{BoardScreen, Light, Scene, question_layout},
        book::{Hardest, Page, PageSubject, Results},
        figure::Lineup,
        homework::{Posed, kind_label},
        question::Mistake,
        settings::Layout,
        text::{Message, message},
    },
};

/// A board of more places is too wide to head a column.
const MOST_PICTURED: usize = 16;
const MOST_NAMED: usize = 100;

#[derive(Debug)]
pub struct Table {
    pub results: Results,
    pub columns: Vec<Column>,
    pub notes: Vec<Message>,
    pub hardest: Option<HardestCard>,
}

/// A table is made once and shared, and may have ten thousand rows.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.notes == other.notes && self.results == other.results)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// What is asked, and about which board.
    pub question: Message,
    pub picture: Option<Lineup>,
    /// Of the pupils who answered it. `None` if nobody did.
    pub percent_right: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HardestCard {
    pub index: usize,
    pub headline: Message,
    /// A lesson's questions are not known, so they cannot be.
    pub can_be_projected: bool,
    /// The commonest wrong answer, in words and on its board.
    pub mistake: Option<(Message, BoardScreen)>,
}

impl Table {
    pub(super) fn new(page: &Page, results: Results) -> Self {
        let column = |(index, &posed)| Column::new(posed, results.right(index));
        Self {
            columns: results.columns.iter().enumerate().map(column).collect(),
            notes: notes(page, &results),
            hardest: results.hardest().map(|it| hardest(it, page)),
            results,
        }
    }
}

impl Column {
    fn new(posed: Option<Posed>, (right, answered): (usize, usize)) -> Self {
        let question = |Posed { kind, board }| {
            let board = excerpt(&BoardSpec::shortest(board).to_string());
            message!(marks_column, asks = kind_label(kind), board)
        };
        let small = posed.filter(|it| !it.board.is_ring() && it.board.size() <= MOST_PICTURED);
        let lengths = |it: Posed| it.board.rows().iter().map(|row| row.length).collect::<Vec<_>>();
        Self {
            question: posed.map(question).unwrap_or_default(),
            picture: small.map(lengths).filter(|it| !it.is_empty()).map(|it| Lineup::of_rows(&it)),
            percent_right: (200 * right + answered).checked_div(2 * answered),
        }
    }
}

fn notes(page: &Page, results: &Results) -> Vec<Message> {
    let Results { columns, asked, pupils, unmarked, renamed } = results;
    let numbers: Vec<usize> = (asked + 1..=columns.len()).collect();
    let renamed =
        renamed.iter().take(MOST_NAMED).map(|it| message!(results_renamed, names = it.clone()));
    let mut names: Vec<Message> = unmarked.iter().take(MOST_NAMED).cloned().collect();
    names.extend((unmarked.len() > MOST_NAMED).then(|| Message::verbatim('…')));
    let codes = page.codes.iter().take(MOST_NAMED).map(|it| Message::verbatim(excerpt(&it.code)));
    match page.subject {
        PageSubject::Unreadable => {
            [message!(marks_unreadable_note)].into_iter().chain(codes).collect()
        }
        PageSubject::Unknown => vec![message!(marks_unknown_note), message!(marks_waiting, names)],
        _ if page.codes.is_empty() => vec![message!(marks_nobody)],
        _ => [
            pupils.iter().any(|it| !it.mended.is_empty()).then(|| message!(results_mended)),
            (!numbers.is_empty()).then(|| message!(results_removed, numbers)),
            pupils.iter().any(|it| it.is_later).then(|| message!(results_later)),
            (!names.is_empty()).then(|| message!(marks_misfits, names)),
        ]
        .into_iter()
        .flatten()
        .chain(renamed)
        .collect(),
    }
}

fn hardest(Hardest { index, mistake }: Hardest, page: &Page) -> HardestCard {
    let shown = |(mistake, count): (Mistake, usize)| {
        let words = match mistake.answer.mv() {
            Some(places) => message!(results_took, count, places),
            None => message!(results_answered, count, answer = mistake.words()),
        };
        let scene = Scene::still(mistake.board, question_layout(Layout::Auto, &mistake.board));
        let lights = mistake.answer.mv().map(|mv| (Light::Tapped, mv)).into_iter().collect();
        let cited = Some(words.places().collect());
        (words, BoardScreen { lights, cited, ..BoardScreen::figure(message!(board_name), scene) })
    };
    HardestCard {
        index,
        headline: message!(results_hardest, number = index + 1),
        can_be_projected: matches!(page.subject, PageSubject::Questions(_)),
        mistake: mistake.map(shown),
    }
}
