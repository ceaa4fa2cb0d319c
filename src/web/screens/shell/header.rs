//! What stands around every view: the title, the tabs, the menu, and any problem.

use crate::{
    model::{
        activity::{Command, Dialog},
        settings::View,
        shell::{FullHeader, Header, ShellAction, Tab},
    },
    web::components::*,
};

#[autoprops]
#[component]
pub fn HeaderBar(
    shown: &Header,
    send: &Callback<ShellAction>,
    /// What the activity adds to the menu.
    children: &Html,
) -> Html {
    let full = match shown.clone() {
        Header::None => return Html::default(),
        Header::Unseen(title) => return html! { <header class="unseen"><h1>{title}</h1></header> },
        Header::Full(full) => full,
    };
    let FullHeader { title, fills_document, tabs, menu, dialog, .. } = full;
    let shows_menu = menu.is_some();
    let [header, h1, nav] =
        if fills_document { ["header", "h1", "nav"] } else { ["div", "p", "div"] };
    let opener = |label: Message, opens: Dialog| {
        html! { <Button {label} opens={opens.name()} expanded={dialog == Some(opens)} onclick={send.sending(Request::Open(opens))} /> }
    };
    let full_screen = send.sending(Request::Host(Command::ToggleFullScreen));
    let close_menu = send.reform(|_: MouseEvent| ShellAction::ShowMenu(false));
    html! {
        <@{header} class="header">
            <@{h1} class="title">{title}</@>
            if !tabs.is_empty() {
                <@{nav} class="views">
                    for Tab { view, label, request, is_open } in tabs {
                        <Button {label} icon={symbol(view)} current={is_open} onclick={send.sending(request)} />
                    }
                </@>
            }
            <div class="tools">
                if full.offers_full_screen { <Button label={message!(full_screen)} onclick={full_screen} /> }
                if full.offers_share { {opener(message!(share_title), Dialog::Share)} }
                <Button
                    label={Message::default()}
                    name={message!(header_menu)}
                    icon={Symbol::Menu}
                    class="menu-button" opens="menu about rule settings"
                    expanded={shows_menu}
                    onclick={send.sending(ShellAction::ShowMenu(!shows_menu))}
                />
            </div>
            if let Some(languages) = menu {
                <div class="backdrop" onclick={&close_menu} />
                <div class="main-menu card">
                    <div onclick={close_menu}>{children.clone()}</div>
                    <div class="menu-group">
                        {opener(message!(settings_title), Dialog::Settings)}
                        {opener(message!(about_title), Dialog::About)}
                    </div>
                    <div class="menu-group languages">
                        <Icon symbol={Symbol::Globe} />
                        <Select menu={languages} onchange={send.choosing()} />
                        <p class="note">{message!(language_note)}</p>
                    </div>
                </div>
            }
        </@>
    }
}

fn symbol(view: View) -> Symbol {
    match view {
        View::Play => Symbol::Play,
        View::Puzzles => Symbol::Star,
        View::Learn => Symbol::Book,
        View::Explore => Symbol::Chart,
        _ => Symbol::Easel,
    }
}

/// It floats over the view, so that it moves nothing and cannot be scrolled out of sight.
#[component]
pub fn Problems(
    Part { shown: (problems, notice), send }: &Part<(Vec<Message>, Option<Message>), ShellAction>,
) -> Html {
    html! {
        <div class="floating">
            <div class={classes!("problems", problems.is_empty().then_some("calm"))}>
                <Button label={Message::verbatim('✕')} name={message!(problems_dismiss)} onclick={send.sending(ShellAction::DismissProblems)} />
                <div role="alert">for words in problems.iter().chain(notice) { <p>{words}</p> }</div>
            </div>
        </div>
    }
}
