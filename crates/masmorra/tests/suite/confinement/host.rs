//! The kinds of computer and user that masmorra may find itself with.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use walkdir::WalkDir;

use crate::programs::{Folder, MASMORRA, Ran};

const NOBODY: u32 = 65534;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub(crate) is_root: bool,
    /// The version of Landlock to feign, of which 0 is none.
    pub(crate) landlock: Option<u32>,
}

impl Host {
    pub(crate) const ORDINARY: Self = Self { is_root: false, landlock: None };
    pub(crate) const GRADESCOPE: Self = Self { is_root: true, landlock: Some(0) };

    /// Those that can confine, and that the user of the tests can stand for. Linux 5.15 has the first Landlock.
    pub(crate) fn all() -> Vec<Self> {
        let mut hosts = vec![Self::ORDINARY, Self { is_root: false, landlock: Some(1) }];
        if are_we_root() {
            hosts.extend([Self { is_root: true, landlock: None }, Self::GRADESCOPE]);
        }
        hosts
    }

    /// Makes the folder this user's, with a closed `home` and an open `tmp`, and the programs that are needed.
    pub(crate) fn prepare(self, folder: &Folder) {
        for (name, mode) in [("", 0o755), ("home", 0o700), ("tmp", 0o755)] {
            fs::create_dir_all(folder.path(name)).unwrap();
            fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
        }
        if let Some(version) = self.landlock {
            fs::write(folder.path("older.c"), include_str!("older_landlock.c")).unwrap();
            let ran =
                folder.run("cc", &format!("-shared -fPIC -DVERSION={version} -o older.so older.c -ldl"));
            assert_eq!(ran.status, 0, "{ran:?}");
        }
        if are_we_root() && !self.is_root {
            for entry in WalkDir::new(folder.path("")) {
                lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
            }
        }
        // The build may lie where only root can go.
        let program = folder.path("masmorra");
        fs::hard_link(MASMORRA, &program).or_else(|_| fs::copy(MASMORRA, &program).map(drop)).unwrap();
    }

    pub(crate) fn command(self, folder: &Folder, program: &str, args: &str) -> Command {
        let mut command = folder.command(program, args);
        command
            .env("HOME", folder.path("home"))
            .env("TMPDIR", folder.path("tmp"))
            .env("PATH", "/usr/bin:/bin");
        if self.landlock.is_some() {
            command.env("LD_PRELOAD", folder.path("older.so"));
        }
        if are_we_root() && !self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub(crate) fn masmorra(self, folder: &Folder, args: &str) -> Ran {
        Ran::of(&mut self.command(folder, "./masmorra", args))
    }
}

pub(crate) fn are_we_root() -> bool {
    fs::metadata("/proc/self").unwrap().uid() == 0
}
