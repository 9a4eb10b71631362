//! What a confined child may read besides its own folder.

use std::fs;
use std::path::{Path, PathBuf};

/// The places of programs and libraries. `/opt`, `/usr/src` and the like may hold anybody's work.
const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const PREFIX_FOLDERS: [&str; 8] = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const OTHERS: [&str; 16] = [
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/nix/store",
    "/gnu/store",
    "/System/Library",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
    "/private/var/db/timezone",
];
/// How the names begin of what programs need from `/etc`. The rest of it may hold passwords.
const SETTINGS: [&str; 14] = [
    "ld.so.",
    "ld-musl",
    "localtime",
    "timezone",
    "locale.alias",
    "nsswitch.conf",
    "passwd",
    "group",
    "os-release",
    "mime.types",
    "fonts",
    "java",
    "python",
    "perl",
];

/// Real paths of files and folders, none of which holds a secret.
#[derive(Clone, Debug)]
pub(super) struct Readable {
    paths: Vec<PathBuf>,
    secrets: Vec<PathBuf>,
}

impl Readable {
    /// The system's programs and libraries.
    pub(super) fn system(secrets: &[PathBuf]) -> Self {
        let mut paths: Vec<PathBuf> = OTHERS.iter().map(PathBuf::from).collect();
        for prefix in PREFIXES {
            paths.extend(PREFIX_FOLDERS.map(|folder| Path::new(prefix).join(folder)));
        }
        for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
            if SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start)) {
                paths.push(entry.path());
            }
        }
        let mut readable = Self { paths: Vec::new(), secrets: real(secrets).collect() };
        readable.add(&paths);
        readable
    }

    /// A path within a secret is taken, as a venv in the home folder must be.
    pub(super) fn add(&mut self, paths: &[PathBuf]) {
        for path in real(paths) {
            self.add_around_secrets(path);
        }
    }

    pub(super) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// A rule can only allow, so a folder with a secret in it is replaced by its other entries.
    fn add_around_secrets(&mut self, path: PathBuf) {
        if self.secrets.contains(&path) || self.paths.iter().any(|known| path.starts_with(known)) {
            return;
        }
        if !self.secrets.iter().any(|secret| secret.starts_with(&path)) {
            self.paths.push(path);
            return;
        }
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            // A rule for a link would be one for wherever it leads.
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.add_around_secrets(entry.path());
            }
        }
    }
}

fn real(paths: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    paths.iter().filter_map(|path| fs::canonicalize(path).ok())
}
