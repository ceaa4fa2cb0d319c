//! What stands above every view. On a narrow screen the header's buttons fold behind Menu.

use yew::prelude::*;

use crate::{
    model::{
        activity::{Command, Request},
        shell::{Header, ShellAction, Tab},
        text::{Message, message},
    },
    web::components::{Button, Part, Sends},
};

#[component]
pub fn HeaderBar(Part { shown, send }: &Part<Header, ShellAction>) -> Html {
    match shown.clone() {
        Header::None => Html::default(),
        Header::Unseen(title) => html! { <header class="unseen"><h1>{title}</h1></header> },
        Header::Full { title, is_page, shows_menu, views, dialogs, offers_full_screen } => {
            let [header, h1, nav] =
                if is_page { ["header", "h1", "nav"] } else { ["div", "p", "div"] };
            html! {
                <@{header} class={classes!("header", shows_menu.then_some("open"))}>
                    <@{h1} class="title">{title}</@>
                    <Button label={message!(header_menu)} class="menu-button" expanded={shows_menu} onclick={send.sending(ShellAction::ToggleMenu)} />
                    <@{nav} class="views">
                        for Tab { offer, is_open } in views {
                            <Button label={offer.label} current={is_open} onclick={send.sending(offer.action)} />
                        }
                    </@>
                    <div class="tools">
                        if offers_full_screen {
                            <Button label={message!(full_screen)} onclick={send.sending(Request::Host(Command::ToggleFullScreen))} />
                        }
                        for Tab { offer, is_open } in dialogs {
                            <Button label={offer.label} expanded={is_open} opens={offer.action.dialog()} onclick={send.sending(offer.action)} />
                        }
                    </div>
                </@>
            }
        }
    }
}

#[component]
pub fn Problems(Part { shown, send }: &Part<Vec<Message>, ShellAction>) -> Html {
    html! {
        <div class="problems">
            <div role="alert">for problem in shown { <p>{problem}</p> }</div>
            <Button label={message!(problems_dismiss)} onclick={send.sending(ShellAction::DismissProblems)} />
        </div>
    }
}
