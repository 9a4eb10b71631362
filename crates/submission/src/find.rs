//! Finding the agent among what a student handed in.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::Submission;
use crate::archive::{Unpacker, is_archive};
use crate::candidate::{self, Candidate};
use crate::code::Code;
use crate::find_error::{FindError, UnpackError};
use crate::hand_in::{self, HandIn, HandedIn};
use crate::kind::Kind;
use crate::limits::{Limits, MAX_ARCHIVE_DEPTH};
use crate::litter::is_hidden;
use crate::notebook::{self, is_notebook};

/// The most archives and notebooks of one student's that are opened.
const MAX_CONTAINERS: usize = 100;

impl Submission {
    /// The agent in a folder or an archive, at any depth; or in a file, which may use the source files beside it if it
    /// has a name that a shell wants. `stop` cuts short any unpacking.
    pub fn find(path: &Path, stop: &dyn Fn() -> bool) -> Result<Self, FindError> {
        let mut submission = Self::choose(HandIn::of(path)?, stop)?;
        if path.is_file() && Kind::of_name(path).is_some() {
            let beside = hand_in::list(&std::path::absolute(path)?.with_file_name(""), 1)?;
            let kind = submission.kind();
            let sources = beside.into_iter().filter(|file| kind.has_language_of(&file.name));
            submission.hand_in.entries.extend(sources);
            submission.hand_in.settle_names(&submission.agent.file);
        }
        Ok(submission)
    }

    /// The student's own agent, of all in the hand-in. `stop` cuts short any unpacking.
    pub fn choose(hand_in: HandIn, stop: &dyn Fn() -> bool) -> Result<Self, FindError> {
        let mut search = Search {
            hand_in,
            unpacker: Unpacker::new(Limits::STUDENT, stop),
            opened: BTreeSet::new(),
            failures: Vec::new(),
        };
        let mut candidates = search.candidates()?;
        let Search { mut hand_in, mut failures, .. } = search;
        if candidates.is_empty() {
            candidates.extend(lone_program(&hand_in)?);
        }
        // An archive that stayed shut may hold the student's work, which a stub must not stand in for.
        if candidates.first().is_none_or(|best| best.is_stub) && !failures.is_empty() {
            let (container, error) = failures.swap_remove(0);
            return Err(FindError::Unopened(container.label, error));
        }
        if candidates.is_empty() {
            return Err(FindError::NoAgent(labels(&hand_in)));
        }

        let agent = candidates.remove(0);
        let is_rival = |other: &Candidate| {
            let is_replaced = other.file.name == agent.file.name && other.file.upload < agent.file.upload;
            !other.is_stub && !is_replaced && other.fingerprint != agent.fingerprint
        };
        let others = candidates.into_iter().filter(is_rival).collect();
        let later = failures.into_iter().find(|(container, _)| container.upload >= agent.file.upload);
        let unopened =
            later.map(|(container, error)| FindError::Unopened(container.label, error).to_string());
        hand_in.settle_names(&agent.file);
        Ok(Self { agent, hand_in, others, unopened })
    }
}

struct Search<'a> {
    hand_in: HandIn,
    unpacker: Unpacker<'a>,
    opened: BTreeSet<PathBuf>,
    failures: Vec<(HandedIn, UnpackError)>,
}

impl Search<'_> {
    /// Opens every notebook. An archive is opened only if it may hold later work than any that was found, since one
    /// that lies beside an agent is its data, or a copy.
    fn candidates(&mut self) -> Result<Vec<Candidate>, FindError> {
        loop {
            self.open_all(|file| is_notebook(&file.name))?;
            let candidates = candidate::ranked(&self.hand_in)?;
            let own = candidates.first().filter(|best| !best.is_stub);
            let is_later = |file: &HandedIn| own.is_none_or(|own| file.upload > own.file.upload);
            if !self.open_all(|file| is_archive(&file.name) && is_later(file))? {
                return Ok(candidates);
            }
        }
    }

    /// Returns whether there was anything to open.
    fn open_all(&mut self, is_wanted: impl Fn(&HandedIn) -> bool) -> Result<bool, FindError> {
        let opened_before = self.opened.len();
        let mut containers: Vec<HandedIn> =
            self.hand_in.files().filter(|file| is_wanted(file)).cloned().collect();
        // The latest has the first claim on the limits.
        containers.sort_by_key(|container| std::cmp::Reverse(container.upload));
        for container in containers {
            if self.opened.len() < MAX_CONTAINERS && self.opened.insert(container.path.clone()) {
                self.open(container)?;
            }
        }
        Ok(self.opened.len() > opened_before)
    }

    fn open(&mut self, container: HandedIn) -> Result<(), FindError> {
        let script = container.name.with_extension("py");
        let unpacked = if is_notebook(&container.name) {
            notebook::unpack(&container.path, Path::new(script.file_name().unwrap_or_default()))
        } else if container.depth < MAX_ARCHIVE_DEPTH {
            self.unpacker.unpack(&container.path)
        } else {
            Err(UnpackError::TooNested)
        };
        match unpacked {
            Ok(folder) => {
                for entry in self.hand_in.add_unpacked(&container, folder)? {
                    if is_notebook(&container.name) && entry.name == script {
                        entry.label.clone_from(&container.label);
                    }
                }
            }
            Err(error) => self.failures.push((container, error)),
        }
        Ok(())
    }
}

/// A program that is all that was handed in is the agent, whatever it holds.
fn lone_program(hand_in: &HandIn) -> Result<Option<Candidate>, FindError> {
    let mut files = hand_in.files().filter(|file| !is_archive(&file.name) && !is_hidden(&file.name));
    let Some(file) = files.next() else { return Ok(None) };
    let code = Code::read(&file.path, &file.name)?;
    if !code.is_program() || files.any(|other| other.path != file.path) {
        return Ok(None);
    }
    Ok(Some(Candidate::new(Kind::Executable, file, &code, hand_in)?))
}

/// The files' labels, each once, with the least deep first.
fn labels(hand_in: &HandIn) -> Vec<PathBuf> {
    let files = hand_in.files().filter(|file| !is_hidden(&file.name));
    let labels: BTreeSet<_> = files.map(|file| (file.label.iter().count(), &file.label)).collect();
    labels.into_iter().map(|(_, label)| label.clone()).collect()
}
