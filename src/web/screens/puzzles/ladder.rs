use crate::{
    model::{
        activity::puzzles::{ListedPuzzle, Overview, PuzzlesAction},
        board::{Dots, WIDTH},
        settings::PuzzleName,
    },
    web::components::*,
};

#[component]
pub fn Ladder(Part { shown, send }: &Part<Overview, PuzzlesAction>) -> Html {
    let Overview { today, go_on, chapters } = shown.clone();
    html! {
        <div class="ladder">
            <div class="today">
                if let Some(today) = today {
                    <Thumbnail picture={today.picture} />
                    <div>
                        <Heading title={message!(puzzle_today)} />
                        <Button label={message!(puzzle_play_today)} onclick={send.sending(Request::set(Setting::Puzzle, today.name))} />
                        if today.stars > 0 { <span class="won">{message!(puzzle_stars, stars = today.stars)}</span> }
                    </div>
                }
            </div>
            if let Some(offer) = go_on {
                <Button label={offer.label} class="primary" is_next=true onclick={send.sending(Request::set(Setting::Puzzle, offer.action))} />
            }
            for chapter in chapters {
                <section>
                    <h2 class="card-title">{chapter.title}<span class="won">{chapter.stars}</span></h2>
                    <ol>for shown in chapter.puzzles { <Rung {shown} {send} /> }</ol>
                </section>
            }
        </div>
    }
}

#[component]
fn Rung(Part { shown, send }: &Part<ListedPuzzle, PuzzlesAction>) -> Html {
    let language = use_language();
    let &ListedPuzzle { name: name @ PuzzleName::Rung(rung), stars, is_next, .. } = shown else {
        return Html::default();
    };
    html! {
        <li>
            <button
                type="button"
                aria-label={language.say(&message!(puzzle_listed, number = rung.number(), stars))}
                aria-current={is_next.then_some("step")}
                onclick={send.sending(Request::set(Setting::Puzzle, name)).reform(|_| ())}
            >
                <Thumbnail picture={shown.picture.clone()} />
                <b>{Message::verbatim(rung.number())}</b>
            </button>
            <span class="won" aria-hidden="true">if stars > 0 { {message!(puzzle_stars, stars)} }</span>
        </li>
    }
}

#[autoprops]
#[component]
fn Thumbnail(picture: &Dots) -> Html {
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {WIDTH} {WIDTH}")} aria-hidden="true">
            <path d={picture.path.clone()} stroke-width={picture.width.to_string()} />
        </svg>
    }
}
