use super::ladder::Ladder;
use crate::{
    model::{
        activity::puzzles::{Centre, MOST_STARS, PuzzleScreen, PuzzlesAction, PuzzlesScreen, Win},
        question::Input,
        settings::{PuzzleName, Value},
    },
    web::components::*,
};

#[component]
pub fn PuzzlesView(Part { shown, send }: &Part<PuzzlesScreen, PuzzlesAction>) -> Html {
    match shown.clone() {
        PuzzlesScreen::Ladder(shown) => html! { <Ladder {shown} {send} /> },
        PuzzlesScreen::Puzzle(shown) => {
            html! { <OnePuzzle key={shown.name.write()} shown={shown.clone()} {send} /> }
        }
        PuzzlesScreen::Figure(board) => {
            html! { <div class="figure"><div class="hero"><Board shown={*board} /></div></div> }
        }
    }
}

#[component]
fn OnePuzzle(Part { shown, send }: &Part<Box<PuzzleScreen>, PuzzlesAction>) -> Html {
    let language = use_language();
    let on_gesture = use_reform(send, |gesture| PuzzlesAction::Input(Input::Board(gesture)));
    let input = send.reform(PuzzlesAction::Input);
    let PuzzleScreen { title, words, board, centre, can_start_over, can_hint, is_square, .. } =
        *shown.clone();
    let win = if let Centre::Won(win) = &centre { Some(win.clone()) } else { None };
    let middle = match centre {
        Centre::Nothing => Html::default(),
        Centre::Sides(sides) => html! {
            <div class="sides">
                for side in sides {
                    <Button label={side.label} class="confirm" answer={side.action.name()} onclick={input.sending(Input::Answer(side.action))} />
                }
            </div>
        },
        Centre::GoBack => {
            html! { <Button label={message!(puzzle_go_back)} class="confirm go-back" onclick={input.sending(Input::TakeBack)} /> }
        }
        Centre::Won(Win { stars, .. }) => html! { <Stars earned={stars} most={MOST_STARS} /> },
    };
    let to_ladder = send.sending(Request::set(Setting::Puzzle, None::<PuzzleName>));
    // Keyed, so that no button takes on another's meaning under a finger.
    let bar = html! {
        <div key={win.is_some().to_string()} class="buttons even">
            <Button label={message!(puzzle_all)} onclick={to_ladder} />
            if let Some(Win { next, .. }) = &win {
                <Button label={message!(puzzle_replay)} onclick={send.sending(PuzzlesAction::Replay)} />
                if let Some(next) = next {
                    <Button label={message!(puzzle_next)} class="primary" is_next=true onclick={send.sending(Request::set(Setting::Puzzle, *next))} />
                }
            } else {
                if let Some(enabled) = can_hint {
                    <Button label={message!(hint_title)} icon={Symbol::Bulb} {enabled} onclick={input.sending(Input::Hint)} />
                }
                // Last, where Next puzzle was, since it does nothing on a new board.
                <Button label={message!(puzzle_start_over)} enabled={can_start_over} onclick={input.sending(Input::StartOver)} />
            }
        </div>
    };
    let lead = html! { <div class="puzzle-words"><Heading {title} /><p>{words}</p></div> };
    html! {
        <Stage class={"puzzle"} {board} {on_gesture} {is_square} is_roomy=true {lead} {middle} {bar}>
            if let Some(result) = win.and_then(|win| win.result) {
                <Copyable name={message!(puzzle_result_name)} button={message!(puzzle_copy_result)} value={language.say(&result)} />
            }
        </Stage>
    }
}
