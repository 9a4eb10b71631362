//! Where the editor's map comes from and goes to.

use std::io;
use std::rc::Rc;

use masmorra_core::text::is_unprintable;

use super::Draft;
use crate::shell::SaveStore;

const MAPS: &str = "maps";
const EXTENSION: &str = ".ber";
/// The menu reads every map that it lists.
const MOST_LISTED: usize = 500;

type Writer = Rc<dyn Fn(&str) -> io::Result<()>>;

/// Which map to edit. Each keeps its unsaved changes apart from every other's.
#[derive(Clone)]
#[non_exhaustive]
pub enum MapFile {
    /// A new one, or the one that was last left unsaved. Saving asks for a name.
    Untitled,
    /// One that was dropped or pasted. Saving asks for a name.
    Dropped(Draft),
    /// The one in the app's storage under this name.
    Stored(String),
    /// One that the program around the app has read, and writes.
    Outside {
        /// Its whole path, or whatever else tells it from other maps.
        name: String,
        /// What it holds, unless it is yet to be made.
        draft: Option<Draft>,
        /// Replaces it with this text.
        write: Writer,
    },
}

impl MapFile {
    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Untitled | Self::Dropped(_) => None,
            Self::Stored(name) | Self::Outside { name, .. } => Some(name),
        }
    }

    pub(super) fn read(&self, store: &mut SaveStore) -> Option<Draft> {
        match self {
            Self::Untitled => None,
            Self::Dropped(draft) => Some(draft.clone()),
            Self::Stored(name) => read_stored(name, store),
            Self::Outside { draft, .. } => draft.clone(),
        }
    }

    /// Says where the map went.
    pub(super) fn write(&self, draft: &Draft, store: &mut SaveStore) -> io::Result<String> {
        match self {
            Self::Untitled | Self::Dropped(_) => Err(io::ErrorKind::InvalidFilename.into()),
            Self::Stored(name) => store.write_now(&format!("{MAPS}/{name}{EXTENSION}"), &draft.to_string()),
            Self::Outside { name, write, .. } => write(&draft.to_string()).map(|()| name.clone()),
        }
    }

    /// Where changes are kept until they are saved. A dropped map has no name, so it is known by its tiles.
    pub(super) fn drafts_name(&self) -> String {
        let hash = match self {
            Self::Untitled => return "drafts/untitled.txt".to_owned(),
            Self::Dropped(draft) => stable_hash(&draft.to_string()),
            Self::Stored(name) | Self::Outside { name, .. } => stable_hash(name),
        };
        format!("drafts/{hash:016x}.txt")
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn stable_hash(text: &str) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

/// Whether every file system takes the character in a name.
pub(super) fn fits_name(letter: char) -> bool {
    letter.is_alphanumeric() || " -_".contains(letter)
}

/// Letter case doesn't tell files apart everywhere.
pub(super) fn is_taken(name: &str, store: &mut SaveStore) -> bool {
    store.list(MAPS, EXTENSION).iter().any(|stored| stored.to_lowercase() == name.to_lowercase())
}

/// Each is read as it is asked for.
pub(in crate::games::solong) fn stored_maps(store: &mut SaveStore) -> impl Iterator<Item = (String, Draft)> {
    let names = store.list(MAPS, EXTENSION).into_iter().filter(|name| !name.chars().any(is_unprintable));
    names.take(MOST_LISTED).filter_map(|name| read_stored(&name, store).map(|draft| (name, draft)))
}

/// The folder is the player's own, so a map that the editor can't open stays where it is.
fn read_stored(name: &str, store: &mut SaveStore) -> Option<Draft> {
    let text = store.read(&format!("{MAPS}/{name}{EXTENSION}")).ok()??;
    text.parse().ok()
}
