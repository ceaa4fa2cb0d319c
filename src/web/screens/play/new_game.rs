use crate::{
    model::activity::play::{NewGameScreen, PlayAction},
    web::components::*,
};

#[component]
pub fn NewGame(Part { shown, send }: &Part<NewGameScreen, PlayAction>) -> Html {
    let NewGameScreen { opponents, starters, boards, offers_set_up } = shown.clone();
    html! {
        <Dialog title={message!(play_new_game)} onclose={send.sending(Request::Close)}>
            <div class="new-game">
                <div class="stack">
                    for menu in opponents.into_iter().chain(starters) {
                        <h3 class="card-title">{&menu.label}</h3>
                        <Choices {menu} onchange={send.choosing()} />
                    }
                </div>
                <div class="stack">
                    <h3 class="card-title">{message!(play_choose_board)}</h3>
                    <div class="boards">
                        for (Offer { label, action }, picture) in boards {
                            <button type="button" onclick={send.sending(action).reform(|_| ())}><SmallBoard {picture} />{label}</button>
                        }
                    </div>
                    if offers_set_up { <Button label={message!(set_up)} onclick={send.sending(PlayAction::SetUp)} /> }
                </div>
            </div>
        </Dialog>
    }
}
