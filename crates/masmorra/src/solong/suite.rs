//! `masmorra solong suite`.

use std::path::{Path, PathBuf};

use masmorra_solong::{Content, Sample, samples};

use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::{counted, printable_path};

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
        remark!(
            "wrote {} and {}, listed in {}",
            counted(valid, "valid map"),
            counted(samples.len() - valid, "invalid one"),
            printable_path(&self.folder.join(INDEX))
        );
        Ok(())
    }
}

/// Writes the samples and their index. If something else is at any of their paths, it writes nothing.
fn write(folder: &Path, samples: &[Sample]) -> Result {
    let index = Content::File(index_text(samples));
    let mut entries: Vec<_> =
        samples.iter().map(|sample| (folder.join(&sample.path), &sample.content)).collect();
    entries.push((folder.join(INDEX), &index));

    let mut missing = Vec::new();
    for (path, content) in entries {
        if path.symlink_metadata().is_err() {
            missing.push((path, content));
        } else if !has_content(&path, content) {
            return Err(Failure::Usage(format!(
                "{} differs from the suite's, so nothing was written; move it, or choose another folder",
                printable_path(&path)
            )));
        }
    }
    for (path, content) in missing {
        write_content(&path, content)?;
    }
    Ok(())
}

pub(super) fn write_content(path: &Path, content: &Content) -> Result {
    match content {
        Content::File(text) => {
            files::create_folder(path.parent().unwrap_or(path))?;
            Target::in_batch(path).write(text)
        }
        Content::Folder => files::create_folder(path),
        Content::Nothing => Ok(()),
    }
}

fn has_content(path: &Path, content: &Content) -> bool {
    match content {
        Content::File(text) => {
            path.is_file() && files::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        }
        Content::Folder => path.is_dir(),
        Content::Nothing => false,
    }
}

fn index_text(samples: &[Sample]) -> String {
    let mut text = "path\tverdict\tcode\n".to_owned();
    for sample in samples {
        text += &match sample.fault {
            Some(code) => format!("{}\tinvalid\t{code}\n", sample.path),
            None => format!("{}\tvalid\t-\n", sample.path),
        };
    }
    text
}
