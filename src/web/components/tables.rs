//! The working beside a board: the nim-sum, the moves from a row, and one move's preview.

use super::{Card, Dots, board::row_class, prelude::*};
use crate::{
    engine::Nimber,
    model::game::{OptionsTable, Preview, SumLine, SumTable},
};

#[autoprops]
#[component]
pub fn Sum(table: &SumTable) -> Html {
    html! {
        <table class="sum">
            <tbody>
                <tr>
                    for title in &table.titles { <th>{title}</th> }
                    for column in &table.columns { <th class="bit">{Message::verbatim(column)}</th> }
                </tr>
                for line in &table.lines {
                    <tr class={line.letter.is_none().then_some("counted")}>
                        <td>
                            if let Some(letter) = line.letter {
                                <b class={row_class(letter)}>{&line.name}</b>
                            } else {
                                <span class="note">{&line.name}</span>
                            }
                        </td>
                        <Figures line={line.clone()} />
                    </tr>
                }
            </tbody>
            if let Some(total) = &table.total {
                <tfoot><tr><th>{&total.name}</th><Figures line={total.clone()} /></tr></tfoot>
            }
        </table>
    }
}

#[autoprops]
#[component]
fn Figures(line: &SumLine) -> Html {
    html! {
        <>
            <td>{&line.count}</td>
            <td>{Message::verbatim(line.value)}</td>
            for &bit in &line.bits {
                <td class={classes!("bit", (!bit).then_some("zero"))}>{Message::verbatim(u8::from(bit))}</td>
            }
        </>
    }
}

#[autoprops]
#[component]
pub fn Options(table: &OptionsTable) -> Html {
    let OptionsTable(lines) = table;
    html! {
        if !lines.is_empty() {
            <table class="options">
                <thead>
                    <tr>
                        <th>{message!(options_move)}</th>
                        <th>{message!(options_leaves)}</th>
                        <th>if lines[0].outcome.is_some() { {message!(options_outcome)} } else { {message!(sum_worth)} }</th>
                    </tr>
                </thead>
                <tbody>
                    for line in lines {
                        <tr>
                            <td><Dots rows={line.sides.to_vec()} fallen={line.taken} /></td>
                            <td>{&line.leaves}</td>
                            <td>{line.worth()}</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}

/// It is always there, at one height, so that pointing moves nothing else.
#[autoprops]
#[component]
pub fn PreviewCard(preview: &Preview) -> Html {
    html! {
        <Card class="preview" title={&preview.title}>
            <div role="status"><p>{&preview.words}</p></div>
        </Card>
    }
}

#[autoprops]
#[component]
pub fn ValueStrip(
    /// Each with the length of its row.
    values: &Vec<(usize, Nimber)>,
) -> Html {
    let language = use_language();
    html! {
        <div class="value-strip" tabindex="0" role="group" aria-label={language.say(&message!(question_crib))}>
            <p aria-hidden="true"><small>{message!(sum_row)}</small><b>{message!(sum_worth)}</b></p>
            for &(length, value) in values {
                <p key={length} role="img" aria-label={language.say(&message!(question_crib_entry, length, value))}>
                    <small>{Message::verbatim(length)}</small><b>{Message::verbatim(value)}</b>
                </p>
            }
        </div>
    }
}
