//! Making a game's entry in the list, from its [`Playable`] and from what the shell does for every game.

use masmorra_core::Session;

use super::catalogue::DailyEntry;
use super::menu::{daily_entry, saved_entries};
use super::{GameEntry, Playable, daily, receive};

impl GameEntry {
    pub(crate) const fn of<G: Playable>() -> Self {
        Self {
            name: G::NAME,
            texts: G::TEXTS,
            emblem: G::EMBLEM,
            cast: G::CAST,
            settings: G::SETTINGS,
            sprite_name: G::sprite_name,
            menu: G::menu,
            settings_entries: G::settings_entries,
            background: G::background,
            saved_entries: saved_entries::<G>,
            open_record: |text| Session::<G>::load(text).map(receive),
            import: G::import,
            daily: DailyEntry { entry: daily_entry::<G>, best_result: daily::best_result::<G> },
        }
    }
}
