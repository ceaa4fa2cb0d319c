use super::SmallSkittles;
use crate::{
    model::{
        figure::{Piece, PieceState, Pieces, PiecesRow},
        question::Answer,
    },
    web::components::{Button, board::row_class, prelude::*},
};

#[component]
pub fn PiecesTable(Part { shown, send }: &Part<Pieces, Answer>) -> Html {
    let language = use_language();
    let piece = |index: usize, row: &PiecesRow, &Piece { size, state }: &Piece| {
        let is_crossed = state == PieceState::Crossed;
        let (label, class) =
            (Message::verbatim(size), classes!("piece", is_crossed.then_some("crossed")));
        let name = message!(
            pieces_piece,
            state = if is_crossed { "crossed" } else { "whole" },
            piece = size as usize,
            letter = row.letter.as_str()
        );
        html! {
            if shown.can_cross && !row.is_aside {
                <Button {label} {name} {class} enabled={!is_crossed} pressed={state == PieceState::Picked} onclick={send.sending(Answer::Piece(index, size))} />
            } else {
                <span {class} role="img" aria-label={language.say(&name)}>{label}</span>
            }
        }
    };
    let left = Pieces::SIZES.map(|size| (!shown.holders(size).is_empty()).then_some(size));
    let longest = shown.rows.iter().map(|row| row.length).max().unwrap_or(1);
    html! {
        <table class="pieces" ~style={format!("--lines:{};--longest:{longest}", shown.rows.len() + 2)}>
            <thead>
                <tr><th>{message!(sum_row)}</th><th>{message!(sum_worth)}</th><th colspan="4">{message!(pieces_title)}</th></tr>
            </thead>
            <tbody>
                for (index, row) in shown.rows.iter().enumerate() {
                    <tr class={classes!(row_class(index), row.is_aside.then_some("aside"))}>
                        <th scope="row">
                            <div role="img" aria-label={language.say(&message!(pieces_row, letter = row.letter.as_str(), length = row.length))} ~style={format!("--length:{}", row.length)}>
                                <b>{Message::verbatim(&row.letter)}</b>
                                <SmallSkittles lineup={row.lineup.clone()} />
                                <small>{Message::verbatim(row.length)}</small>
                            </div>
                        </th>
                        <td>{Message::verbatim(row.value)}</td>
                        for size in Pieces::SIZES {
                            <td>{row.pieces.iter().find(|it| it.size == size).map(|it| piece(index, row, it))}</td>
                        }
                    </tr>
                }
            </tbody>
            <tfoot class={classes!((!shown.shows_left).then_some("waiting"), shown.refused.map(|_| "with-refusal"))}>
                <tr>
                    <th scope="row">{message!(pieces_left)}</th>
                    <td class="refused">{shown.refused.map(|value| message!(pieces_refused, value))}</td>
                    if left.iter().all(Option::is_none) {
                        <td colspan="4">{message!(pieces_none)}</td>
                    } else {
                        for size in left { <td>if let Some(size) = size { <span class="piece">{Message::verbatim(size)}</span> }</td> }
                    }
                </tr>
            </tfoot>
        </table>
    }
}
