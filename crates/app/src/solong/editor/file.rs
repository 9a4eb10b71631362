//! Where the editor's map comes from and goes to.

use std::io;
use std::rc::Rc;

use masmorra_core::text::is_unprintable;

use super::Draft;
use crate::library::Library;

const MAPS: &str = "maps";
const ENDING: &str = ".ber";
/// The menu reads every map that it lists.
const MOST_LISTED: usize = 500;

type Writer = Rc<dyn Fn(&str) -> io::Result<()>>;

/// Which map to edit.
#[derive(Clone)]
#[non_exhaustive]
pub enum MapFile {
    /// A new one, or the one that was last left unsaved. Saving asks for a name.
    Untitled,
    /// The same, beginning with this. What was left unsaved is an undo away.
    Unsaved(Draft),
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
            Self::Untitled | Self::Unsaved(_) => None,
            Self::Stored(name) | Self::Outside { name, .. } => Some(name),
        }
    }

    pub(super) fn read(&self, library: &mut Library) -> Option<Draft> {
        match self {
            Self::Untitled | Self::Unsaved(_) => None,
            Self::Stored(name) => read_stored(name, library),
            Self::Outside { draft, .. } => draft.clone(),
        }
    }

    /// Says where the map went.
    pub(super) fn write(&self, draft: &Draft, library: &mut Library) -> io::Result<String> {
        match self {
            Self::Untitled | Self::Unsaved(_) => Err(io::ErrorKind::InvalidFilename.into()),
            Self::Stored(name) => library.write_now(&format!("{MAPS}/{name}{ENDING}"), &draft.to_string()),
            Self::Outside { name, write, .. } => write(&draft.to_string()).map(|()| name.clone()),
        }
    }

    /// Where changes are kept until they are saved.
    pub(super) fn drafts_name(&self) -> String {
        // FNV-1a, which unlike the standard library's hash is the same in every release.
        let hash = |name: &str| {
            name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            })
        };
        self.name().map_or("drafts/untitled.txt".to_owned(), |name| format!("drafts/{:016x}.txt", hash(name)))
    }
}

/// Whether every file system takes the character in a name.
pub(super) fn fits_name(letter: char) -> bool {
    letter.is_alphanumeric() || " -_".contains(letter)
}

/// Letter case doesn't tell files apart everywhere.
pub(super) fn is_taken(name: &str, library: &mut Library) -> bool {
    library.list(MAPS, ENDING).iter().any(|stored| stored.to_lowercase() == name.to_lowercase())
}

pub(crate) fn stored_maps(library: &mut Library) -> Vec<(String, Draft)> {
    let names = library.list(MAPS, ENDING).into_iter().filter(|name| !name.chars().any(is_unprintable));
    names
        .take(MOST_LISTED)
        .filter_map(|name| read_stored(&name, library).map(|draft| (name, draft)))
        .collect()
}

/// The folder is the player's own, so a map that the editor can't open stays where it is.
fn read_stored(name: &str, library: &mut Library) -> Option<Draft> {
    library.read(&format!("{MAPS}/{name}{ENDING}")).ok()??.parse().ok()
}
