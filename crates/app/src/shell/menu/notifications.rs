//! The choice to be notified by the system when a game waits for the player.

use std::rc::Rc;

use super::{Action, MenuEntry};
use crate::shell::store::NOTIFICATIONS;
use crate::shell::{Context, Notice};

/// `None` where the program cannot notify, or there is no server to hear from.
pub(crate) fn notifications_entry(cx: &Context) -> Option<MenuEntry> {
    if !cx.can_notify || !cx.network.can_reach_server() {
        return None;
    }
    let mut entry = MenuEntry::switch("menu-notifications", NOTIFICATIONS, cx);
    entry.action = Action::Change(Rc::new(|cx, index| {
        let is_on = index == 0;
        cx.change_setting(&NOTIFICATIONS, &is_on);
        if is_on {
            cx.notices.push(Notice::AllowNotifications);
        }
    }));
    Some(entry)
}
