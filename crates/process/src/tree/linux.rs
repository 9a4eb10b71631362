//! A process group, read from `/proc`.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use nix::time::clock_getcpuclockid;
use nix::unistd::{Pid, getpgid};

use crate::member::Member;

/// How long the list of members is trusted while the system seems to have started no process.
const MAX_LIST_AGE: Duration = Duration::from_millis(200);

/// The processes of a child's group.
pub(crate) struct Tree {
    program: u32,
    group: u32,
    ids: Vec<u32>,
    /// When `ids` was made, and the system's newest process then.
    listed: Option<(Instant, String)>,
}

impl Tree {
    /// The group's leader is no member, unless it is the `program`.
    pub(crate) fn new(program: u32, group: u32) -> Self {
        Self { program, group, ids: Vec::new(), listed: None }
    }

    pub(crate) fn members(&mut self) -> Vec<Member> {
        self.list();
        self.ids.iter().filter_map(|&id| member(id)).collect()
    }

    /// Each thread's ID, with how long it has been ready to run while the processors were busy.
    pub(crate) fn waits(&mut self) -> Vec<(u32, Duration)> {
        self.list();
        let mut waits = Vec::new();
        for &id in &self.ids {
            for thread in numbered(&folder(id).join("task")) {
                let text = read(&folder(id).join(format!("task/{thread}/schedstat")));
                let nanoseconds = text.split(' ').nth(1).and_then(|field| field.parse().ok());
                waits.push((thread, Duration::from_nanos(nanoseconds.unwrap_or(0))));
            }
        }
        waits
    }

    /// A member's share of the memory that no file backs. This is slow to find.
    pub(crate) fn own_bytes(&self, member: &Member) -> u64 {
        let rollup = read(&living_thread(member.id).join("smaps_rollup"));
        let bytes = |name: &str| {
            let value = rollup.lines().find_map(|line| line.strip_prefix(name))?;
            Some(value.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
        };
        match (bytes("Pss_Anon:"), bytes("Pss_Shmem:")) {
            (Some(private), Some(shared)) => private + shared,
            // It may have ended since, and given its share of what a fork shares to the others.
            _ => bytes("Pss:").unwrap_or_else(|| resident_bytes(member.id)),
        }
    }

    /// The size of the files that the members hold open, and that are in no folder.
    pub(crate) fn unlinked_bytes(&self) -> u64 {
        let descriptors = self.ids.iter().flat_map(|&id| fs::read_dir(living_thread(id).join("fd")));
        let files = descriptors.flatten().flatten().filter_map(|entry| fs::metadata(entry.path()).ok());
        let unlinked = files.filter(|file| file.is_file() && file.nlink() == 0);
        let sizes: HashMap<_, _> = unlinked.map(|file| ((file.dev(), file.ino()), file.len())).collect();
        sizes.values().sum()
    }

    /// Asks every process for its group, since an orphan is nobody's descendant.
    fn list(&mut self) {
        let newest = read(Path::new("/proc/loadavg")).rsplit(' ').next().unwrap_or_default().to_owned();
        if self.listed.as_ref().is_some_and(|(at, then)| *then == newest && at.elapsed() < MAX_LIST_AGE) {
            return;
        }
        let is_member = |&id: &u32| {
            id == self.program || (id != self.group && getpgid(Some(pid(id))) == Ok(pid(self.group)))
        };
        self.ids = numbered(Path::new("/proc")).filter(is_member).collect();
        self.listed = Some((Instant::now(), newest));
    }
}

fn member(id: u32) -> Option<Member> {
    const STATE: usize = 3;
    const REAPED_USER_TIME: usize = 16;
    const REAPED_SYSTEM_TIME: usize = 17;
    const THREADS: usize = 20;
    const START_TIME: usize = 22;
    const RESIDENT_PAGES: usize = 24;

    let stat = read(&folder(id).join("stat"));
    // The name, in brackets, may hold anything. The fields are numbered as in proc_pid_stat(5).
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - STATE)?.parse::<u64>().ok();
    let reaped_ticks = field(REAPED_USER_TIME)? + field(REAPED_SYSTEM_TIME)?;
    Some(Member {
        id,
        started: field(START_TIME)?,
        own_time: clock_getcpuclockid(pid(id)).ok()?.now().ok()?.into(),
        reaped_time: Duration::from_millis(reaped_ticks * 1000 / rustix::param::clock_ticks_per_second()),
        threads: field(THREADS)?,
        resident_bytes: match field(RESIDENT_PAGES)? {
            0 => resident_bytes(id),
            pages => pages * rustix::param::page_size() as u64,
        },
    })
}

fn resident_bytes(id: u32) -> u64 {
    let pages = read(&living_thread(id).join("statm")).split(' ').nth(1).and_then(|field| field.parse().ok());
    pages.unwrap_or(0) * rustix::param::page_size() as u64
}

/// The folder of a process's newest thread. The process's own shows nothing once its first thread has ended.
fn living_thread(id: u32) -> PathBuf {
    let threads = folder(id).join("task");
    threads.join(numbered(&threads).last().unwrap_or(id).to_string())
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id.cast_signed())
}

fn folder(id: u32) -> PathBuf {
    format!("/proc/{id}").into()
}

/// The entries of a folder whose names are numbers.
fn numbered(folder: &Path) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// A file's text, which is empty once its process has gone.
fn read(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
