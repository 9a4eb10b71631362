//! Where the editor's map comes from and goes to.

use std::io;
use std::rc::Rc;

use super::Draft;
use super::unsaved::{self, Drawing};
use crate::games::solong::file_name::{self, EXTENSION};
use crate::shell::SaveStore;

const MAPS: &str = "maps";
/// The id of the new map's drawing.
const UNTITLED_ID: &str = "untitled";

type Reader = Rc<dyn Fn() -> Option<Draft>>;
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
    /// A drawing from My maps, whose file is gone or out of reach. Saving asks for a name.
    Unsaved {
        /// Names the drawing in the app's storage.
        id: String,
        /// It is empty if the map has none.
        file_name: String,
    },
    /// The one in the app's storage under this name.
    Stored(String),
    /// One that the program around the app reads and writes.
    Outside {
        /// Its whole path, or whatever else tells it from other maps.
        name: String,
        /// Gives what it holds now, unless it is yet to be made.
        read: Reader,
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
            Self::Dropped { file_name: path, .. }
            | Self::Unsaved { file_name: path, .. }
            | Self::Outside { name: path, .. } => file_name::without_folders(path).to_owned(),
        }
    }

    /// It is empty if there is none.
    pub(super) fn map_name(&self) -> String {
        match self {
            Self::Stored(name) => name.clone(),
            _ => file_name::map_name(&self.file_name()),
        }
    }

    /// Whether it can be saved without asking for a name.
    pub(super) fn has_place(&self) -> bool {
        matches!(self, Self::Stored(_) | Self::Outside { .. })
    }

    /// The file that takes this one's place when its name is mended, if that is wrong.
    pub(super) fn well_named(&self) -> Option<Self> {
        match self {
            Self::Dropped { file_name, .. } | Self::Unsaved { file_name, .. }
                if file_name::is_wrong(file_name) =>
            {
                let mut file = self.clone();
                file.rename_unsaved(file_name::file_name(&self.map_name()));
                Some(file)
            }
            Self::Outside { well_named, .. } => well_named.as_deref().cloned(),
            _ => None,
        }
    }

    /// Renames a map that has no file to write to. Any other keeps its name.
    pub(super) fn rename_unsaved(&mut self, new_file_name: String) {
        if let Self::Dropped { file_name, .. } | Self::Unsaved { file_name, .. } = self {
            *file_name = new_file_name;
        }
    }

    /// The file in which to edit a level that is being played, given as `draft` under a name that may be empty.
    pub(in crate::games::solong) fn of_played(name: &str, draft: Draft, store: &mut SaveStore) -> Self {
        let report = draft.check();
        let is_same = |other: Draft| other.check().level() == report.level();
        let stored = Self::Stored(name.to_owned());
        let is_stored = stored.read(store).is_some_and(|saved| {
            is_same(saved)
                || Drawing::read(&stored.drawing_id(), store).is_some_and(|drawing| is_same(drawing.draft))
        });
        if is_stored && !name.is_empty() {
            return stored;
        }
        for id in unsaved::ids(store) {
            let details = unsaved::read_details(&id, store).unwrap_or_default();
            if file_name::map_name(&details.file_name) == name
                && Drawing::read(&id, store).is_some_and(|drawing| is_same(drawing.in_our_letters()))
            {
                return Self::of_drawing(id, details.file_name);
            }
        }
        let file_name = if name.is_empty() { String::new() } else { file_name::file_name(name) };
        Self::Dropped { file_name, draft }
    }

    /// The map whose drawing has this id, and belongs to no stored map.
    pub(super) fn of_drawing(id: String, file_name: String) -> Self {
        if id == UNTITLED_ID { Self::Untitled } else { Self::Unsaved { id, file_name } }
    }

    pub(super) fn read(&self, store: &mut SaveStore) -> Option<Draft> {
        match self {
            Self::Untitled | Self::Unsaved { .. } => None,
            Self::Dropped { draft, .. } => Some(draft.clone()),
            Self::Stored(name) => read_stored(name, store),
            Self::Outside { read, .. } => read(),
        }
    }

    /// Says where the map went.
    pub(super) fn write(&self, draft: &Draft, store: &mut SaveStore) -> io::Result<String> {
        match self {
            Self::Untitled | Self::Dropped { .. } | Self::Unsaved { .. } => {
                Err(io::ErrorKind::InvalidFilename.into())
            }
            Self::Stored(name) => {
                // Stored maps are read with no options.
                let in_our_letters = draft.translated(&Rc::default());
                store.write_now(&stored_path(name), &in_our_letters.to_string())
            }
            Self::Outside { name, write, .. } => write(&draft.to_string()).map(|()| name.clone()),
        }
    }

    /// Names the drawing that holds its unsaved changes. A dropped map is known by its name and its exact text.
    pub(super) fn drawing_id(&self) -> String {
        match self {
            Self::Untitled => UNTITLED_ID.to_owned(),
            Self::Dropped { file_name, draft } => unsaved::id_of(&format!("{file_name}\n{draft}")),
            Self::Unsaved { id, .. } => id.clone(),
            Self::Stored(name) | Self::Outside { name, .. } => unsaved::id_of(name),
        }
    }
}

fn stored_path(name: &str) -> String {
    format!("{MAPS}/{name}{EXTENSION}")
}

pub(super) fn stored_names(store: &mut SaveStore) -> Vec<String> {
    store.list(MAPS, EXTENSION)
}

/// The first of `NAME (2)`, `NAME (3)` and so on that no map in My maps has.
pub(super) fn name_for_copy(name: &str, store: &mut SaveStore) -> String {
    let mut taken = stored_names(store);
    for id in unsaved::ids(store) {
        taken
            .extend(unsaved::read_details(&id, store).map(|details| file_name::map_name(&details.file_name)));
    }
    let mut names = (2..).map(|number| file_name::numbered(name, number));
    names
        .find(|copy| !taken.iter().any(|taken| file_name::collide(taken, copy)))
        .expect("the numbers never end")
}

/// The names of the stored maps that are called this, in any letter case.
pub(super) fn namesakes(name: &str, store: &mut SaveStore) -> Vec<String> {
    let mut names = stored_names(store);
    names.retain(|stored| file_name::collide(stored, name));
    names
}

/// Removes a stored map. False if it is still there.
pub(super) fn delete(name: &str, store: &mut SaveStore) -> bool {
    store.remove(&stored_path(name));
    !stored_names(store).iter().any(|stored| stored == name)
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

/// The folder is the player's own, so a map that the editor can't open stays where it is.
fn read_stored(name: &str, store: &mut SaveStore) -> Option<Draft> {
    let text = store.read(&stored_path(name)).ok()??;
    text.parse().ok()
}
