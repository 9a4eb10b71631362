//! The library that is preloaded into children that build or draw. `shim.c` says what it does for them.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use crate::confine_options::ConfineError;
use crate::private_folder::PrivateFolder;

const COMPILERS: [&str; 3] = ["cc", "gcc", "clang"];
const ASAN_OPTIONS: &str = "ASAN_OPTIONS";
const LIBRARY: &str = "shim.so";

/// The compiled library, in a folder that children may read and not write.
#[derive(Debug)]
pub(super) struct Shim {
    folder: PrivateFolder,
}

impl Shim {
    /// `group` is the children's own, if they have one.
    pub(super) fn compile(group: Option<u32>) -> Result<Self, ConfineError> {
        let compiler = COMPILERS.iter().find_map(|name| which::which(name).ok());
        let compiler = compiler.ok_or(ConfineError::Unsupported("there is no C compiler, `cc`"))?;
        let folder = PrivateFolder::new(&preloadable_temp_dir())?;
        if group.is_some() {
            chown(folder.path(), None, group)?;
            fs::set_permissions(folder.path(), Permissions::from_mode(0o750))?;
        }
        let shim = Self { folder };

        let mut command = Command::new(compiler);
        command.args(["-shared", "-fPIC", "-w", "-o", LIBRARY]);
        command.arg(shim.share("shim.c", include_bytes!("shim.c"))?).current_dir(shim.folder());
        if !command.stdin(Stdio::null()).output()?.status.success() {
            return Err(ConfineError::Unsupported("the C compiler, `cc`, cannot make a shared library"));
        }
        fs::set_permissions(shim.folder().join(LIBRARY), Permissions::from_mode(0o755))?;
        Ok(shim)
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file that only we and the children can read, and returns its path.
    pub(super) fn share(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder().join(name);
        fs::write(&path, content)?;
        fs::set_permissions(&path, Permissions::from_mode(0o644))?;
        Ok(path)
    }

    pub(super) fn preload(&self, command: &mut Command) {
        command.env("LD_PRELOAD", self.folder().join(LIBRARY));
        // AddressSanitizer wants to be loaded first, and looks for leaks by `ptrace`, which is forbidden.
        let mut options = OsString::from("verify_asan_link_order=0:detect_leaks=0:");
        options.extend(command.get_envs().find(|&(name, _)| name == ASAN_OPTIONS).and_then(|(_, own)| own));
        command.env(ASAN_OPTIONS, options);
    }
}

/// `LD_PRELOAD` takes a space or a colon for a separator, and a child has another working folder.
fn preloadable_temp_dir() -> PathBuf {
    let folder = env::temp_dir();
    if folder.is_relative() || folder.to_string_lossy().contains([' ', ':']) { "/tmp".into() } else { folder }
}
