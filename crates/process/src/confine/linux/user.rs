//! The user that root's children run as. Root itself owns the system's files, and has no limit on its processes.

use std::fs::{self, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::Range;
use std::os::unix::fs::{PermissionsExt, lchown};
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use rustix::fs::{Access, access};
use rustix::process::{Gid, Uid, geteuid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};
use walkdir::WalkDir;

use super::own_thread::in_own_thread;

/// IDs that systems give to nobody. The second range is for containers that have only 65,536.
const UNUSED_IDS: [Range<u32>; 2] = [0x7000_0000..0x7800_0000, 60_578..61_184];
/// What root needs to give a user a folder, to measure and remove it, and to kill that user's processes.
const NEEDED: CapabilitySet =
    CapabilitySet::CHOWN.union(CapabilitySet::DAC_OVERRIDE).union(CapabilitySet::KILL);

/// It starts at random, so that two runs at once are unlikely to share a user.
static NEXT: LazyLock<AtomicU32> = LazyLock::new(|| AtomicU32::new(RandomState::new().hash_one(()) as u32));

/// A user and a group of the same ID, with no account.
#[derive(Clone, Copy, Debug)]
pub(super) struct ThrowawayUser {
    id: u32,
    /// Whether it passes file permissions as root does, so that a Python under `/root` works. Only Landlock makes
    /// that safe.
    passes_permissions: bool,
}

impl ThrowawayUser {
    /// `None` unless we are a root that can become another user.
    pub(super) fn new(passes_permissions: bool) -> Option<Self> {
        if !geteuid().is_root() || !thread::capabilities(None).ok()?.effective.contains(NEEDED) {
            return None;
        }
        let number = NEXT.fetch_add(1, Ordering::Relaxed);
        let user =
            |ids: Range<u32>| Self { id: ids.start + number % (ids.end - ids.start), passes_permissions };
        UNUSED_IDS.into_iter().map(user).find(|user| in_own_thread(|| user.become_in_thread()).is_ok())
    }

    pub(super) fn id(self) -> u32 {
        self.id
    }

    pub(super) fn become_in_thread(self) -> io::Result<()> {
        if self.passes_permissions {
            // Otherwise the change of user would drop the capability, and `access` would not count it.
            thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
        }
        let group = Gid::from_raw(self.id);
        let user = Uid::from_raw(self.id);
        thread::set_thread_groups(&[])?;
        thread::set_thread_res_gid(group, group, group)?;
        thread::set_thread_res_uid(user, user, user)?;
        if !self.passes_permissions {
            return drop_privileges_of_thread();
        }
        keep_only(CapabilitySet::DAC_OVERRIDE)?;
        Ok(thread::configure_capability_in_ambient_set(CapabilitySet::DAC_OVERRIDE, true)?)
    }

    /// In a container root may not look into another user's `/proc`, but a thread that opens files as that user may.
    pub(super) fn look_as_in_thread(self) -> io::Result<()> {
        let capabilities = thread::capabilities(None)?;
        nix::unistd::setfsgid(self.id.into());
        nix::unistd::setfsuid(self.id.into());
        Ok(thread::set_capabilities(None, capabilities)?)
    }

    /// Gives it all within `folder`. That itself stays ours, so that it cannot be swapped for a link.
    pub(super) fn give(self, folder: &Path) -> io::Result<()> {
        for entry in WalkDir::new(folder).min_depth(1) {
            lchown(entry?.path(), Some(self.id), Some(self.id))?;
        }
        lchown(folder, None, Some(self.id))?;
        fs::set_permissions(folder, Permissions::from_mode(0o770))
    }

    /// Whether it can run this program, or enter this folder.
    pub(super) fn can_run(self, path: &Path) -> io::Result<bool> {
        self.can_any(&[(path, Access::EXEC_OK)])
    }

    /// Whether it can read, write or enter this path, or make it if it is missing.
    pub(super) fn can_touch(self, path: &Path) -> io::Result<bool> {
        let path = std::path::absolute(path)?;
        let nearest = path.ancestors().find(|path| path.exists()).unwrap_or(&path);
        if nearest != path {
            return self.can_any(&[(nearest, Access::WRITE_OK)]);
        }
        let real = fs::canonicalize(&path)?;
        self.can_any(&[(&real, Access::READ_OK), (&real, Access::WRITE_OK), (&real, Access::EXEC_OK)])
    }

    fn can_any(self, attempts: &[(&Path, Access)]) -> io::Result<bool> {
        in_own_thread(|| {
            self.become_in_thread()?;
            Ok(attempts.iter().any(|&(path, kind)| access(path, kind).is_ok()))
        })
    }
}

/// Leaves the calling thread no capability, and no way to gain one by running a program.
pub(super) fn drop_privileges_of_thread() -> io::Result<()> {
    keep_only(CapabilitySet::empty())
}

fn keep_only(kept: CapabilitySet) -> io::Result<()> {
    thread::set_no_new_privs(true)?;
    Ok(thread::set_capabilities(
        None,
        CapabilitySets { effective: kept, permitted: kept, inheritable: kept },
    )?)
}
