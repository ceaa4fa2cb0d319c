use super::activities::{Activities, Content};
use crate::model::{
    activity::{Activity, Context, Dialog, Projector},
    game::game_title,
    settings::{Choice, Theme, View},
    shell::{Appearance, Header, InventorDialog, SettingsDialog, ShareDialog, Sharing, Shell},
    text::{Message, message},
};

/// All that is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub appearance: Appearance,
    pub window_title: Message,
    pub header: Header,
    pub problems: Vec<Message>,
    pub notice: Option<Message>,
    pub content: Content,
}

impl Screen {
    pub(super) fn new(shell: &Shell, activities: &Activities, problems: Vec<Message>) -> Self {
        let (view, context) = (shell.view(), &shell.context());
        let shown = activities.get(view);
        let dialog = shell.dialog().and_then(|dialog| {
            Some(match dialog {
                Dialog::About => Content::About,
                Dialog::Rule => {
                    let (from, work) = (shell.overlay.inventing_from, shell.memory.work());
                    Content::Rule(Box::new(InventorDialog::new(from, shown.rule_choice(), work)))
                }
                Dialog::Settings => Content::Settings(SettingsDialog::new(shell, shown)),
                Dialog::Share => {
                    let sharing = Sharing::new(shell, shown.shareable(context)?);
                    Content::Share(Box::new(ShareDialog::new(
                        &sharing,
                        activities.picture(view, context),
                    )))
                }
            })
        });
        let mut appearance = Appearance::new(shell);
        if dialog.is_none() && shown.sub_page() == Some(Projector::PAGE) {
            appearance.theme = Theme::Projector;
        }
        Self {
            appearance,
            window_title: window_title(view, shown, context),
            header: Header::new(shell, shown, appearance.theme),
            problems,
            notice: shell.notices.news.clone(),
            content: dialog.unwrap_or_else(|| activities.screen(view, context)),
        }
    }
}

pub fn window_title(view: View, shown: &dyn Activity, context: &Context) -> Message {
    let game = game_title(shown.rules(context));
    match shown.title().or((view != View::Play).then(|| view.label())) {
        Some(part) => message!(window_title, part, game),
        None => game,
    }
}
