//! Where the editor's map comes from and goes to.

use std::io;
use std::rc::Rc;

use masmorra_core::text::is_unprintable;

use super::Draft;
use crate::games::solong::file_name::{self, EXTENSION};
use crate::games::solong::line_endings::LineEndings;
use crate::shell::SaveStore;

const MAPS: &str = "maps";
/// The menu reads every map that it lists.
const MAX_LISTED: usize = 500;

type Writer = Rc<dyn Fn(&str) -> io::Result<()>>;

/// Which map to edit. Each keeps its unsaved changes apart from every other's.
#[derive(Clone)]
pub enum MapFile {
    /// A new one, or the one that was last left unsaved. Saving asks for a name.
    Untitled,
    /// One that was dropped, pasted or linked. Saving asks for a name.
    Dropped {
        /// It is empty if the map came with none.
        file_name: String,
        /// What it held.
        draft: Draft,
    },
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
        /// If its name is wrong, the file to save to once that is mended.
        well_named: Option<Box<MapFile>>,
    },
}

impl MapFile {
    /// With its extension, right or wrong. It is empty if there is none.
    pub(super) fn file_name(&self) -> String {
        match self {
            Self::Untitled => String::new(),
            Self::Stored(name) => file_name::file_name(name),
            Self::Dropped { file_name: path, .. } | Self::Outside { name: path, .. } => {
                file_name::without_folders(path).to_owned()
            }
        }
    }

    /// It is empty if there is none.
    pub(super) fn map_name(&self) -> String {
        match self {
            Self::Stored(name) => name.clone(),
            _ => file_name::map_name(&self.file_name()),
        }
    }

    /// The file that takes this one's place when its name is mended, if that is wrong.
    pub(super) fn well_named(&self) -> Option<Self> {
        match self {
            Self::Dropped { file_name, draft } if file_name::is_wrong(file_name) => Some(Self::Dropped {
                file_name: file_name::file_name(&self.map_name()),
                draft: draft.clone(),
            }),
            Self::Outside { well_named, .. } => well_named.as_deref().cloned(),
            _ => None,
        }
    }

    pub(in crate::games::solong) fn read(&self, store: &mut SaveStore) -> Option<Draft> {
        match self {
            Self::Untitled => None,
            Self::Dropped { draft, .. } => Some(draft.clone()),
            Self::Stored(name) => read_stored(name, store),
            Self::Outside { draft, .. } => draft.clone(),
        }
    }

    /// Says where the map went.
    pub(super) fn write(&self, draft: &Draft, store: &mut SaveStore) -> io::Result<String> {
        match self {
            Self::Untitled | Self::Dropped { .. } => Err(io::ErrorKind::InvalidFilename.into()),
            Self::Stored(name) => {
                // Stored maps are read with no options.
                let in_our_letters = draft.translated(&Rc::default());
                store.write_now(&stored_path(name), &in_our_letters.to_string())
            }
            Self::Outside { name, write, .. } => write(&draft.to_string()).map(|()| name.clone()),
        }
    }

    /// Where changes are kept until they are saved. A dropped map may have no name, so it is known by its tiles.
    pub(super) fn drafts_name(&self) -> String {
        let hash = match self {
            Self::Untitled => return "drafts/untitled.txt".to_owned(),
            Self::Dropped { draft, .. } => {
                let (tiles, _) = draft.mended();
                stable_hash(&LineEndings::default().apply(&tiles.to_string()))
            }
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

fn stored_path(name: &str) -> String {
    format!("{MAPS}/{name}{EXTENSION}")
}

/// The names of the stored maps that are called this, in any letter case.
pub(super) fn namesakes(name: &str, store: &mut SaveStore) -> Vec<String> {
    let mut names = store.list(MAPS, EXTENSION);
    names.retain(|stored| file_name::collide(stored, name));
    names
}

/// Removes a stored map, and its unsaved changes. False if the map is still there.
pub(super) fn delete(name: &str, store: &mut SaveStore) -> bool {
    store.remove(&stored_path(name));
    let is_gone = !namesakes(name, store).iter().any(|stored| stored == name);
    if is_gone {
        store.remove(&MapFile::Stored(name.to_owned()).drafts_name());
    }
    is_gone
}

/// Removes the maps that the one just written under `name` replaces.
pub(super) fn delete_replaced(name: &str, replaced: &[String], store: &mut SaveStore) {
    // Where letter case does not tell files apart, the old spelling may be the very file that was written.
    let mut listed = namesakes(name, store);
    if let [spelling] = &listed[..]
        && spelling != name
    {
        store.respell(&stored_path(spelling), &stored_path(&format!("{name}~")), &stored_path(name));
        listed = namesakes(name, store);
    }
    let has_own_file = listed.iter().any(|stored| stored == name);
    for old in replaced {
        let is_another_file = !file_name::collide(old, name) || (has_own_file && listed.contains(old));
        if old != name && is_another_file {
            delete(old, store);
        }
    }
}

/// Each is read as it is asked for.
pub(in crate::games::solong) fn stored_maps(store: &mut SaveStore) -> impl Iterator<Item = (String, Draft)> {
    let mut names = store.list(MAPS, EXTENSION);
    names.retain(|name| !name.is_empty() && !name.chars().any(is_unprintable));
    let listed = names.into_iter().take(MAX_LISTED);
    listed.filter_map(|name| read_stored(&name, store).map(|draft| (name, draft)))
}

/// The folder is the player's own, so a map that the editor can't open stays where it is.
fn read_stored(name: &str, store: &mut SaveStore) -> Option<Draft> {
    let text = store.read(&stored_path(name)).ok()??;
    text.parse().ok()
}

/// Keeps a drawing that another copy of the program left unsaved, and that this one is about to write over.
pub(super) fn rescue(drawing: &str, store: &mut SaveStore) {
    // Named by its contents, so it replaces no other map.
    let name = format!("unsaved {:08x}", stable_hash(drawing) as u32);
    store.write(&format!("{MAPS}/{name}{EXTENSION}"), drawing);
}
