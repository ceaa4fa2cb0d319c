//! How one class did on one piece of work.

use std::rc::Rc;

use crate::{
    model::{
        activity::{
            Projector,
            marks::{Column, HardestCard, MarksAction, Table},
        },
        book::Pupil,
        question::Mark,
    },
    web::components::*,
};

/// A page's heading, its table, and how many rows to draw.
type Shown = (Message, Rc<Table>, usize);

#[component]
pub fn Sheet(Part { shown, send }: &Part<Shown, MarksAction>) -> Html {
    let (heading, table, most_rows) = shown;
    let rows = table.results.pupils.len();
    html! {
        <>
            <div class="panel-head">
                <h3 class="page-title">{heading}</h3>
                if rows > 0 {
                    <div class="buttons">
                        <Button label={message!(results_download)} onclick={send.sending(MarksAction::DownloadCsv)} />
                        <Button label={message!(results_excel)} class="primary" onclick={send.sending(MarksAction::DownloadSheet)} />
                    </div>
                }
            </div>
            if rows > 0 { <Grid shown={shown.clone()} {send} /> }
            if rows > *most_rows {
                <Button label={message!(results_more, shown = *most_rows, rows)} onclick={send.sending(MarksAction::ShowMore)} />
            }
            for note in &table.notes { <p class="note">{note}</p> }
            if let Some(shown) = table.hardest.clone() { <Hardest {shown} {send} /> }

        </>
    }
}

/// Its cells are bare text, since there may be thousands of them.
#[component]
fn Grid(Part { shown: (heading, table, most_rows), .. }: &Part<Shown, MarksAction>) -> Html {
    let language = use_language();
    let [right, wrong] = [message!(practice_mark_right), message!(practice_mark_wrong)]
        .map(|it| AttrValue::from(language.say(&it)));
    let row = |pupil: &Pupil| {
        let cell = |(index, mark): (usize, &Option<Mark>)| {
            let star = pupil.mended.contains(&index).then_some("*");
            match mark {
                Some(Mark::Right) => html! { <td class="right">{right.clone()}{star}</td> },
                Some(Mark::Wrong(_)) => html! { <td class="wrong">{wrong.clone()}{star}</td> },
                None => html! { <td /> },
            }
        };
        html! {
            <tr>
                <th scope="row">
                    <bdi translate="no">{language.say(&pupil.name)}</bdi>
                    if pupil.attempt != 1 { <small class="note">{message!(results_attempt_number, number = pupil.attempt)}</small> }
                </th>
                {for pupil.marks.iter().enumerate().map(cell)}
                <td class="score">{language.say(&message!(results_scored, score = pupil.score(), length = pupil.out_of()))}</td>
            </tr>
        }
    };
    let head = |(number, column): (usize, &Column)| {
        html! {
            <th scope="col" title={(!column.question.is_empty()).then(|| language.say(&column.question))}>
                if let Some(lineup) = column.picture.clone() { <span class="cloth"><SmallSkittles {lineup} /></span> }
                {Message::verbatim(number)}
            </th>
        }
    };
    let hardest = table.hardest.as_ref().map(|it| it.index);
    html! {
        <div class="scroller" tabindex="0" role="group" aria-label={language.say(heading)}>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{message!(results_name)}</th>
                        {for (1..).zip(&table.columns).map(head)}
                        <th scope="col">{message!(results_score)}</th>
                    </tr>
                </thead>
                <tbody>{for table.results.pupils.iter().take(*most_rows).map(row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{message!(results_right)}</th>
                        for (index, column) in table.columns.iter().enumerate() {
                            <td class={classes!((hardest == Some(index)).then_some("wrong"))}>
                                if let Some(percent) = column.percent_right { {message!(results_percent, percent)} }
                            </td>
                        }
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

#[component]
fn Hardest(Part { shown, send }: &Part<HardestCard, MarksAction>) -> Html {
    html! {
        <div class="hardest">
            if let Some((_, board)) = &shown.mistake { <Board shown={board.clone()} /> }
            <div class="stack">
                <p><b>{&shown.headline}</b></p>
                if let Some((words, _)) = &shown.mistake { <p>{words}</p> }
                if shown.can_be_projected {
                    <Button label={message!(results_project)} opens={Projector::PAGE} onclick={send.sending(MarksAction::ProjectHardest)} />
                }
            </div>
        </div>
    }
}
