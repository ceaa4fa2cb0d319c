//! What only the browser can do.

use super::hooks::Hooks;
use crate::model::activity::Command;

pub fn run(command: Command, hooks: &Hooks) -> Option<()> {
    let window = web_sys::window()?;
    let document = window.document()?;
    match command {
        Command::Download(attributes) => hooks.download(&attributes),
        Command::Print => window.print().ok()?,
        Command::ToggleFullScreen if document.fullscreen_element().is_some() => {
            document.exit_fullscreen()
        }
        Command::ToggleFullScreen => document.document_element()?.request_fullscreen().ok()?,
    }
    Some(())
}
