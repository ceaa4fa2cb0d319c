use yew::prelude::*;

use crate::{
    model::{
        activity::{self, Command, Request},
        shell::{SettingsDialog, ShellAction},
        text::message,
    },
    web::components::{Button, Dialog, Part, Select, Sends},
};

#[component]
pub fn Settings(Part { shown, send }: &Part<SettingsDialog, ShellAction>) -> Html {
    let SettingsDialog { menus, offers_set_up, offers_full_screen, kept, asks_to_forget } =
        shown.clone();
    html! {
        <Dialog title={message!(settings_title)} onclose={send.sending(Request::CloseDialog)}>
            <div class="form">for menu in menus { <Select {menu} onchange={send.choosing()} /> }</div>
            <div class="buttons">
                <Button label={message!(rule_title)} opens={activity::Dialog::Rule} onclick={send.sending(Request::Open(activity::Dialog::Rule))} />
                if offers_set_up { <Button label={message!(set_up)} onclick={send.sending(Request::SetUpBoard)} /> }
                if offers_full_screen {
                    <Button label={message!(full_screen)} onclick={send.sending(Request::Host(Command::ToggleFullScreen))} />
                }
            </div>
            if let Some(kept) = kept {
                <div class="kept">
                    <p class="note">{kept}</p>
                    <Button
                        label={message!(settings_forget)}
                        expanded={asks_to_forget}
                        onclick={send.sending(ShellAction::AskToForget(!asks_to_forget))}
                    />
                    if asks_to_forget {
                        <p role="alert">{message!(settings_forget_question)}</p>
                        <div class="buttons">
                            <Button label={message!(settings_forget_no)} class="primary" onclick={send.sending(ShellAction::AskToForget(false))} />
                            <Button label={message!(settings_forget_yes)} onclick={send.sending(ShellAction::Forget)} />
                        </div>
                    }
                </div>
            }
        </Dialog>
    }
}
