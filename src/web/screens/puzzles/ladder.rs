use crate::{
    model::{
        activity::puzzles::{
            GoOn, ListedChapter, ListedDay, ListedPuzzle, Overview, PuzzlesAction,
        },
        settings::{Choice, PuzzleName, View},
    },
    web::components::*,
};

#[component]
pub fn Ladder(Part { shown, send }: &Part<Box<Overview>, PuzzlesAction>) -> Html {
    let Overview { go_on, week, chapters, is_resumed } = *shown.clone();
    let send = &use_reform(send, |name: PuzzleName| Request::set(Setting::Puzzle, name).into());
    html! {
        <div class={classes!("ladder", is_resumed.then_some("resumed"))}>
            <h2 class="unseen">{View::Puzzles.label()}</h2>
            if let Some(shown) = go_on { <Continue {shown} {send} /> }
            if !week.is_empty() { <Week shown={week} {send} /> }
            <div class="card chapters">for shown in chapters { <Chapter {shown} {send} /> }</div>
        </div>
    }
}

#[component]
fn Continue(Part { shown, send }: &Part<GoOn, PuzzleName>) -> Html {
    let GoOn { rung, picture, label } = shown.clone();
    html! {
        <section class="card go-on">
            <div class="cloth"><Board shown={picture} /></div>
            <div>
                <Heading title={message!(puzzle_listed, number = rung.number(), stars = 0usize)} />
                <p class="note">{rung.chapter().title()}</p>
            </div>
            <Button {label} class="primary" is_next=true onclick={send.sending(PuzzleName::Rung(rung))} />
        </section>
    }
}

#[component]
fn Week(Part { shown, send }: &Part<Vec<ListedDay>, PuzzleName>) -> Html {
    let language = use_language();
    let mark = |day: &ListedDay| match day {
        ListedDay { is_won: true, .. } => html! { <b class="done">{'★'}</b> },
        ListedDay { name: PuzzleName::Today, .. } => {
            html! { <b class="current"><Icon symbol={Symbol::Play} /></b> }
        }
        _ => html! { <b>{'·'}</b> },
    };
    html! {
        <Card class="week" title={message!(puzzle_week)}>
            <p class="note">{message!(puzzle_week_note)}</p>
            <div class="days">
                for day in shown {
                    <button type="button" aria-label={language.say(&day.spoken)} onclick={send.sending(day.name).reform(|_| ())}>
                        {mark(day)}{&day.label}
                    </button>
                }
            </div>
        </Card>
    }
}

#[component]
fn Chapter(Part { shown, send }: &Part<ListedChapter, PuzzleName>) -> Html {
    let ListedChapter { title, earned, most, puzzles } = shown.clone();
    html! {
        <details open={puzzles.iter().any(|it| it.is_current)}>
            <summary>
                {title}
                <span class="note more">{message!(puzzle_chapter_stars, earned, most)}</span>
                <i ~style={format!("--earned:{}%", 100 * earned / most.max(1))} />
            </summary>
            <ol>for shown in puzzles { <Rung {shown} {send} /> }</ol>
        </details>
    }
}

#[component]
fn Rung(Part { shown, send }: &Part<ListedPuzzle, PuzzleName>) -> Html {
    let language = use_language();
    let ListedPuzzle { rung, picture, stars, is_current } = shown.clone();
    html! {
        <li>
            <button
                type="button"
                aria-label={language.say(&message!(puzzle_listed, number = rung.number(), stars))}
                aria-current={is_current.then_some("step")}
                onclick={send.sending(PuzzleName::Rung(rung)).reform(|_| ())}
            >
                <SmallBoard {picture} />
                <b>{Message::verbatim(rung.number())}</b>
            </button>
            <span class="won" aria-hidden="true">if stars > 0 { {message!(puzzle_stars, stars)} }</span>
        </li>
    }
}
