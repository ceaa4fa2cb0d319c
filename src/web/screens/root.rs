//! The frame around every view.

use super::{
    explore::ExploreView,
    learn::LearnView,
    marks::MarksView,
    play::{PlayMenu, PlayView},
    practice::PracticeView,
    puzzles::PuzzlesView,
    shell::{About, HeaderBar, Inventor, Problems, Settings, Share},
    teach::TeachView,
};
use crate::{
    model::{
        activity::play::PlayScreen,
        app::{Action, Content, Screen},
        settings::Choice,
        text::Language,
    },
    web::components::*,
};

#[component]
pub fn Root(Part { shown, send }: &Part<Screen, Action>) -> Html {
    let Screen { appearance, header, problems, notice, content, .. } = shown;
    let play = use_reform(send, Action::Play);
    let learn = use_reform(send, Action::Learn);
    let practice = use_reform(send, Action::Practice);
    let explore = use_reform(send, Action::Explore);
    let shell = use_reform(send, Action::Shell);
    let puzzles = use_reform(send, Action::Puzzles);
    let teach = use_reform(send, Action::Teach);
    let marks = use_reform(send, Action::Marks);
    let toggle = use_reform(send, |()| Action::ToggleSearch);
    let menu = html! {
        if let Content::Play(PlayScreen::Game(game)) = content { <PlayMenu shown={game.menu.clone()} send={&play} /> }
    };
    let content = match content.clone() {
        Content::Play(shown) => html! { <PlayView {shown} send={play} /> },
        Content::Puzzles(shown) => html! { <PuzzlesView {shown} send={puzzles} /> },
        Content::Learn(shown) => html! { <LearnView {shown} send={learn} /> },
        Content::Practice(shown) => html! { <PracticeView {shown} send={practice} /> },

        Content::Explore(shown) => html! { <ExploreView {shown} send={explore} /> },
        Content::Teach(shown) => html! { <TeachView {shown} send={teach} /> },
        Content::Marks(shown) => html! { <MarksView {shown} send={marks} /> },
        Content::Rule(shown) => html! { <Inventor {shown} send={&shell} /> },
        Content::About => html! { <About shown={()} send={&shell} /> },
        Content::Settings(shown) => html! { <Settings {shown} send={&shell} /> },
        Content::Share(shown) => html! { <Share {shown} send={&shell} /> },
    };
    let search = SearchControl { is_stopped: appearance.is_stopped, toggle };
    let fills_document = appearance.fills_document;
    html! {
        <ContextProvider<Language> context={appearance.language}>
            <div
                class={classes!("app", fills_document.then_some("page"))}
                data-theme={appearance.theme.name()}
                data-controls={appearance.controls.name()}
                data-pace={appearance.pace.name()}
                lang={appearance.language.code()}
                dir={appearance.language.direction()}
            >
                <Definitions />
                <HeaderBar shown={header.clone()} send={&shell}>{menu}</HeaderBar>
                <@{if fills_document { "main" } else { "div" }} class="main">
                    if !problems.is_empty() || notice.is_some() { <Problems shown={(problems.clone(), notice.clone())} send={shell} /> }
                    <ContextProvider<SearchControl> context={search}><div class="content">{content}</div></ContextProvider<SearchControl>>
                </@>
            </div>
        </ContextProvider<Language>>
    }
}
