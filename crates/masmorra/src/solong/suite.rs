//! `masmorra solong suite`.

use std::path::{Path, PathBuf};

use masmorra_solong::{Content, Sample, samples};

use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::{counted, shown};

const INDEX: &str = "index.tsv";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write into; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let samples = samples();
        write(&self.folder, &samples)?;
        let valid = samples.iter().filter(|sample| sample.fault.is_none()).count();
        let (invalid, index) = (counted(samples.len() - valid, "invalid one"), self.folder.join(INDEX));
        remark!("wrote {} and {invalid}, listed in {}", counted(valid, "valid map"), shown(&index));
        Ok(())
    }
}

/// Writes the samples and their index; or nothing, if something else is at any of their paths.
pub(super) fn write(folder: &Path, samples: &[Sample]) -> Result {
    let index = Content::File(index(samples));
    let entries =
        samples.iter().map(|sample| (sample.path.as_str(), &sample.content)).chain([(INDEX, &index)]);
    let (present, absent): (Vec<_>, Vec<_>) = entries
        .map(|(path, content)| (folder.join(path), content))
        .partition(|(path, _)| path.symlink_metadata().is_ok());
    if let Some((path, _)) = present.iter().find(|(path, content)| !holds(path, content)) {
        return Err(Failure::Usage(format!(
            "{} differs from the suite's, so nothing was written; move it, or choose another folder",
            shown(path)
        )));
    }
    absent.iter().try_for_each(|(path, content)| match content {
        Content::File(text) => {
            files::create_folder(path.parent().unwrap_or(folder))?;
            Target::in_batch(path).write(text)
        }
        Content::Folder => files::create_folder(path),
        Content::Nothing => Ok(()),
    })
}

fn holds(path: &Path, content: &Content) -> bool {
    match content {
        Content::File(text) => {
            path.is_file() && files::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        }
        Content::Folder => path.is_dir(),
        Content::Nothing => false,
    }
}

fn index(samples: &[Sample]) -> String {
    let line = |sample: &Sample| match sample.fault {
        Some(code) => format!("{}\tinvalid\t{code}\n", sample.path),
        None => format!("{}\tvalid\t-\n", sample.path),
    };
    ["path\tverdict\tcode\n".to_owned()].into_iter().chain(samples.iter().map(line)).collect()
}
