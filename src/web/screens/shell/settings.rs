use crate::{
    model::{
        activity,
        activity::Command,
        shell::{SettingsDialog, ShellAction},
    },
    web::components::*,
};

#[component]
pub fn Settings(Part { shown, send }: &Part<SettingsDialog, ShellAction>) -> Html {
    let SettingsDialog { menus, kept, asks_to_forget, .. } = shown.clone();
    html! {
        <Dialog title={message!(settings_title)} onclose={send.sending(Request::Close)}>
            <div class="form">for menu in menus { <Select {menu} onchange={send.choosing()} /> }</div>
            <div class="buttons">
                if shown.offers_inventor {
                    <Button label={message!(rule_title)} opens={activity::Dialog::Rule.name()} onclick={send.sending(Request::Open(activity::Dialog::Rule))} />
                }

                if shown.offers_full_screen {
                    <Button label={message!(full_screen)} onclick={send.sending(Request::Host(Command::ToggleFullScreen))} />
                }
            </div>
            if let Some(kept) = kept {
                <div class="kept">
                    <p class="note">{kept}</p>
                    <div class="buttons"><BackupButtons shown={()} send={send.reform(ShellAction::Ask)} /></div>
                    <Button
                        label={message!(settings_forget)}
                        expanded={asks_to_forget}
                        onclick={send.sending(ShellAction::AskToForget(!asks_to_forget))}
                    />
                    if asks_to_forget {
                        <Confirm
                            question={message!(settings_forget_question)}
                            no={message!(settings_forget_no)}
                            yes={message!(settings_forget_yes)}
                            onno={send.sending(ShellAction::AskToForget(false))}
                            onyes={send.sending(ShellAction::Forget)}
                        />
                    }
                </div>
            }
        </Dialog>
    }
}
