//! The cells of the table. They are one tab stop, and the arrow keys choose the cell next door.

use web_sys::Element;

use crate::{engine::Outcome, model::activity::explore::Cell, web::components::*};

#[autoprops]
#[component]
pub fn Grid(cells: &Vec<Option<Cell>>, width: &usize, on_choose: &Callback<u64>) -> Html {
    let shown = || cells.iter().flatten();
    let tab_stop = shown().find(|cell| cell.is_chosen).or(shown().next()).map(|cell| cell.n);
    let drawn = cells.iter().cloned().enumerate().map(|(key, cell)| match cell {
        Some(cell) => html! { <GridCell {key} is_tab_stop={Some(cell.n) == tab_stop} cell={cell.clone()} width={*width} {on_choose} /> },
        None => html! { <div {key} /> },
    });
    html! { <div class="grid" ~style={format!("--columns:{width}")}>{for drawn}</div> }
}

#[autoprops]
#[component]
fn GridCell(cell: &Cell, width: &usize, is_tab_stop: &bool, on_choose: &Callback<u64>) -> Html {
    let (n, width, choose) = (cell.n, *width as i64, on_choose.clone());
    let go = Callback::from(move |(event, step): (Event, i64)| {
        let button = event.target_unchecked_into::<Element>();
        let grid = button.closest(".grid").ok().flatten();
        if let Some((grid, n)) = grid.zip(n.checked_add_signed(step))
            && focus(&grid, &format!("[value='{n}']")).is_some()
        {
            event.prevent_default();
            choose.emit(n);
        }
    });
    let onclick = go.reform(|event: MouseEvent| (event.into(), 0));
    let onkeydown = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -width,
            "ArrowDown" => width,
            _ => return,
        };
        go.emit((event.into(), step));
    };
    let name = use_language().say(&cell.name);
    html! {
        <button
            type="button"
            class={cell.outcome.map(Outcome::letter)}
            value={n.to_string()}
            tabindex={if *is_tab_stop { "0" } else { "-1" }}
            aria-label={name}
            aria-current={cell.is_chosen.then_some("true")}
            {onclick}
            {onkeydown}
        >
            <Contents cell={cell.clone()} />
        </button>
    }
}

#[autoprops]
#[component]
fn Contents(cell: &Cell) -> Html {
    html! {
        <>
            <small>{Message::verbatim(cell.n)}</small>
            <b class={classes!(cell.is_exception.then_some("exception"))}>{&cell.written}</b>
        </>
    }
}

/// The same with nothing to press.
#[autoprops]
#[component]
pub fn StillGrid(cells: &Vec<Option<Cell>>, #[prop_or(10)] width: &usize) -> Html {
    html! {
        <ol class="grid" ~style={format!("--columns:{width}")}>
            for cell in cells {
                if let Some(cell) = cell {
                    <li class={cell.outcome.map(Outcome::letter)} aria-current={cell.is_chosen.then_some("true")}>
                        <Contents cell={cell.clone()} />
                    </li>
                } else {
                    <li aria-hidden="true" />
                }
            }
        </ol>
    }
}
