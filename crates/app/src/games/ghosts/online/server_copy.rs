//! What the server last said of a game. It is cached, so that the game can be listed and played with no connection.

use masmorra_online::{GameLink, State};
use serde::{Deserialize, Serialize};

use crate::shell::SaveStore;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ServerCopy {
    /// `None` until the server has first been heard.
    pub(super) state: Option<State>,
    /// Whether the server has since said that it has no such game.
    pub(super) is_missing: bool,
}

#[derive(Serialize, Deserialize)]
struct CacheFile {
    /// The game's link, since two servers may have games of one id.
    link: String,
    #[serde(flatten)]
    copy: ServerCopy,
}

impl ServerCopy {
    /// A file that cannot be read counts as none, since the server will tell it all again.
    pub(super) fn load(link: &GameLink, store: &mut SaveStore) -> Self {
        let text = store.read(&file_name(link)).ok().flatten().unwrap_or_default();
        match serde_json::from_str::<CacheFile>(&text) {
            Ok(file) if file.link == link.to_string() => file.copy,
            _ => Self::default(),
        }
    }

    pub(super) fn save(&self, link: &GameLink, store: &mut SaveStore) {
        let file = CacheFile { link: link.to_string(), copy: self.clone() };
        store.write(&file_name(link), &serde_json::to_string(&file).expect("it is plain data"));
    }

    pub(super) fn forget(link: &GameLink, store: &mut SaveStore) {
        store.remove(&file_name(link));
    }

    /// Grows with each change to the game. Who is connected is no change.
    pub(super) fn version(&self) -> (Option<u64>, bool) {
        (self.state.as_ref().map(|state| state.revision), self.is_missing)
    }
}

fn file_name(link: &GameLink) -> String {
    format!("states/{}.json", link.id)
}
