//! Which of a student's files are agents, and which of those is most likely their work.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use crate::code::{self, Code, PYTHON};
use crate::files::has_extension;
use crate::hand_in::{HandIn, HandedIn};
use crate::kind::Kind;
use crate::litter::is_hidden;
use crate::stub::is_stub;

/// The most agents of one student's that are compared.
const MAX_CANDIDATES: usize = 100;
/// The most files besides its main one that are read to judge an agent.
const MAX_PARTS: usize = 30;
/// Files that are never an agent, of which a student may have thousands.
const DATA_EXTENSIONS: &[&str] = &[
    "txt", "md", "csv", "json", "log", "html", "pdf", "png", "jpg", "zip", "ipynb", "o", "so", "dylib",
    "class", "bak",
];
/// The shells' files that an agent uses, without their extensions. A student may hand them in or not.
const SHELL_FILES: &[&str] = &["Agent", "Action", "Percept", "Orientation", "Location", "WorldState"];

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) kind: Kind,
    pub(crate) file: HandedIn,
    /// Whether it is as it came with a shell.
    pub(crate) is_stub: bool,
    /// A number that two agents share if they have the same code.
    pub(crate) fingerprint: u64,
    /// Whether it can never leave the entrance, or cannot even start.
    is_idle: bool,
    /// Whether it has the name that its shell wants, or as clear a sign.
    is_certain: bool,
    code_size: usize,
    /// The other source files that it uses.
    parts: Vec<HandedIn>,
}

/// The likeliest comes first, and of equals the first by name.
pub(crate) fn ranked(hand_in: &HandIn) -> io::Result<Vec<Candidate>> {
    let mut files: Vec<&HandedIn> = hand_in.files().filter(|file| may_be_agent(&file.name)).collect();
    files.sort_by_key(|file| Kind::of_name(&file.name).is_none());
    let mut candidates: Vec<Candidate> = Vec::new();
    for &file in &files {
        if candidates.len() == MAX_CANDIDATES {
            break;
        }
        let code = Code::read(&file.path, &file.name)?;
        let is_known = candidates.iter().any(|known| known.file.path == file.path);
        if !is_known && let Some(kind) = Kind::of(&file.name, &code) {
            candidates.push(Candidate::new(kind, file, &code, hand_in)?);
        }
    }
    let all = candidates.clone();
    candidates.retain(|candidate| !all.iter().any(|other| candidate.is_part_of(other)));
    candidates.sort_by_key(Candidate::rank);
    Ok(candidates)
}

fn may_be_agent(name: &Path) -> bool {
    !is_hidden(name) && !has_extension(name, DATA_EXTENSIONS)
}

impl Candidate {
    pub(crate) fn new(kind: Kind, file: &HandedIn, code: &Code, hand_in: &HandIn) -> io::Result<Self> {
        let (parts, parts_code): (Vec<_>, Vec<_>) = parts(kind, file, code, hand_in)?.into_iter().unzip();
        // Holder's `PyAgent.py` only passes each call on, and is the same in every student's work.
        let mut own_code = vec![code];
        if !code.names_a_move() {
            own_code.extend(&parts_code);
        }
        let mut hasher = DefaultHasher::new();
        own_code.iter().for_each(|code| code.dense().hash(&mut hasher));

        let is_named = Kind::of_name(&file.name) == Some(kind);
        let is_idle = match kind {
            Kind::Executable => !code.is_program(),
            _ => !own_code.iter().any(|code| code.names_a_move()),
        };
        let is_certain = match kind {
            Kind::PlainPython => code.has_word("view"),
            Kind::ProtocolPython | Kind::ProtocolRust => true,
            _ => is_named,
        };
        Ok(Self {
            kind,
            file: file.clone(),
            is_stub: is_stub(code, parts_code.first()),
            fingerprint: hasher.finish(),
            is_idle,
            is_certain,
            code_size: code.dense().len() + parts_code.iter().map(|part| part.dense().len()).sum::<usize>(),
            parts,
        })
    }

    /// The likelier agent has the lesser rank.
    fn rank(&self) -> impl Ord + use<> {
        let is_program_named_agent = self.kind == Kind::Executable && self.is_certain;
        // Of several stubs, that in Python needs no compiler.
        let needs_compiler = self.is_stub && !has_extension(&self.file.name, PYTHON);
        (
            self.is_stub,
            Reverse(self.file.upload),
            self.is_idle,
            !is_program_named_agent,
            !self.is_certain,
            needs_compiler,
            Reverse(self.code_size),
        )
    }

    /// Whether this is only a class that a shell's agent calls.
    fn is_part_of(&self, other: &Self) -> bool {
        matches!(self.kind, Kind::HolderPythonClass | Kind::PlainPython)
            && matches!(other.kind, Kind::IrvinePython | Kind::HolderPythonFunctions)
            && other.parts.iter().any(|part| part.path == self.file.path)
    }
}

/// The source files in and below the main file's folder that it names, and those that they name.
fn parts(kind: Kind, main: &HandedIn, code: &Code, hand_in: &HandIn) -> io::Result<Vec<(HandedIn, Code)>> {
    let folder = main.name.parent().unwrap_or(Path::new(""));
    let mut sources: Vec<&HandedIn> = hand_in.files().filter(|file| may_be_part(kind, main, file)).collect();
    sources.sort_by_key(|file| file.precedence(main));
    let mut unread: BTreeMap<&Path, &HandedIn> =
        sources.into_iter().filter_map(|file| Some((file.name.strip_prefix(folder).ok()?, file))).collect();

    let mut mentioned = mentions(&main.name, code);
    let mut parts = Vec::new();
    while parts.len() < MAX_PARTS {
        let is_mentioned = |name: &Path| {
            name.with_extension("").iter().all(|part| mentioned.contains(&*part.to_string_lossy()))
        };
        let next = unread.keys().copied().find(|name| is_mentioned(name));
        let Some(file) = next.and_then(|name| unread.remove(name)) else { break };
        let code = Code::read(&file.path, &file.name)?;
        mentioned.extend(mentions(&file.name, &code));
        parts.push((file.clone(), code));
    }
    Ok(parts)
}

fn may_be_part(kind: Kind, main: &HandedIn, file: &HandedIn) -> bool {
    if file.path == main.path || kind.shells_file_name().is_some_and(|name| file.name.ends_with(name)) {
        return false;
    }
    let stem = file.name.file_stem().unwrap_or_default();
    match kind {
        Kind::Executable => true,
        // Here `Agent` is the student's own class.
        Kind::HolderPythonFunctions | Kind::HolderCpp if stem == "Agent" => kind.has_language_of(&file.name),
        _ => kind.has_language_of(&file.name) && !SHELL_FILES.iter().any(|name| stem == *name),
    }
}

/// The words by which the code may name another file.
fn mentions(name: &Path, code: &Code) -> BTreeSet<String> {
    if code.is_binary {
        return BTreeSet::new();
    }
    let is_python = has_extension(name, PYTHON);
    let lines = code.lines().filter(|line| !is_python || line.contains("import "));
    lines.flat_map(code::words).map(str::to_owned).collect()
}
