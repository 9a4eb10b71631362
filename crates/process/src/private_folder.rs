//! Temporary folders that do not outlast us, even if we are killed.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tempfile::TempDir;

/// The cleaner for each folder that holds private ones. A class's archives are too many to have a process each.
static CLEANERS: Mutex<BTreeMap<PathBuf, Weak<Cleaner>>> = Mutex::new(BTreeMap::new());

/// A temporary folder that the computer's other users cannot read. It is removed when it is dropped, and on Unix
/// also when this process ends in any other way.
#[derive(Debug)]
pub struct PrivateFolder {
    // Fields are dropped in this order, so the folder is guarded until it is gone.
    folder: TempDir,
    _cleaner: Arc<Cleaner>,
}

/// A shell that removes the folders whose names begin with `prefix` if we die. Dropping it leaves them alone.
#[derive(Debug)]
struct Cleaner {
    prefix: String,
    shell: Option<Child>,
}

impl PrivateFolder {
    /// Makes a folder in `parent`. Its name has only letters, digits and hyphens.
    pub fn new(parent: &Path) -> io::Result<Self> {
        let parent = std::path::absolute(parent)?;
        let cleaner = Cleaner::of(&parent)?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(&cleaner.prefix).tempdir_in(parent)?;
        Ok(Self { folder, _cleaner: cleaner })
    }

    /// The folder's absolute path.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Cleaner {
    fn of(parent: &Path) -> io::Result<Arc<Self>> {
        let mut cleaners = CLEANERS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cleaner) = cleaners.get(parent).and_then(Weak::upgrade) {
            return Ok(cleaner);
        }
        let prefix = format!("masmorra-{:010x}-", RandomState::new().hash_one(()) >> 24);
        let shell = start_shell(&parent.join(&prefix))?;
        let cleaner = Arc::new(Self { prefix, shell });
        cleaners.insert(parent.to_owned(), Arc::downgrade(&cleaner));
        Ok(cleaner)
    }
}

impl Drop for Cleaner {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.shell {
            shell.kill().ok();
            shell.wait().ok();
        }
    }
}

#[cfg(unix)]
fn start_shell(path_prefix: &Path) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    // Its input ends when we die. Our children may go on writing for a second after that, so it looks twice.
    const SCRIPT: &str = r#"trap '' HUP INT TERM
PATH=/usr/bin:/bin:$PATH
read -r _
rm -rf "$1"*
sleep 2
rm -rf "$1"*"#;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT, "sh"]).arg(path_prefix).current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell.spawn().map(Some)
}

#[cfg(not(unix))]
fn start_shell(_path_prefix: &Path) -> io::Result<Option<Child>> {
    Ok(None)
}
