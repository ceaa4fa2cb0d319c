//! The working beside a board: the nim-sum, the moves from a row, and one move's preview.

use yew::prelude::*;

use super::{Card, Dots, board::row_class, use_language};
use crate::{
    engine::Nimber,
    model::{
        game::{OptionsTable, Preview, SumLine, SumTable},
        text::{Message, message},
    },
};

#[derive(Properties, PartialEq)]
pub struct SumProps {
    pub table: SumTable,
}

#[component]
pub fn Sum(SumProps { table }: &SumProps) -> Html {
    html! {
        <table class="sum">
            <tbody>
                <tr>
                    for title in &table.titles { <th>{title}</th> }
                    for column in &table.columns { <th class="bit">{Message::verbatim(column)}</th> }
                </tr>
                for (index, line) in table.lines.iter().enumerate() {
                    <tr class={(!line.is_lettered).then_some("counted")}>
                        <td>
                            if line.is_lettered {
                                <b class={row_class(index)}>{&line.name}</b>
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

#[derive(Properties, PartialEq)]
struct FiguresProps {
    line: SumLine,
}

#[component]
fn Figures(FiguresProps { line }: &FiguresProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub table: OptionsTable,
}

#[component]
pub fn Options(OptionsProps { table: OptionsTable(lines) }: &OptionsProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub preview: Preview,
}

/// It is always there, at one height, so that pointing moves nothing else.
#[component]
pub fn PreviewCard(PreviewProps { preview }: &PreviewProps) -> Html {
    html! {
        <Card class="preview" title={&preview.title}>
            <div role="status"><p>{&preview.words}</p></div>
        </Card>
    }
}

#[derive(Properties, PartialEq)]
pub struct ValueStripProps {
    /// Each with the length of its row.
    pub values: Vec<(usize, Nimber)>,
}

#[component]
pub fn ValueStrip(ValueStripProps { values }: &ValueStripProps) -> Html {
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
