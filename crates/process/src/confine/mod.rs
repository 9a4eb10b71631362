//! Starting a child that can reach the system's programs and one folder, and nothing else.
//!
//! The system's part, `linux` or `macos`, says what a child may touch. `watch` bounds how much it uses, and `group`
//! sees that it ends.

mod disk;
mod gate;
mod group;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod macos;
mod readable;
mod watch;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, io};

use process_wrap::std::ChildWrapper;

use self::disk::Disk;
use self::group::{ConfinedChild, Group};
#[cfg(target_os = "linux")]
use self::linux::Sandbox;
#[cfg(not(target_os = "linux"))]
use self::macos::Sandbox;
use self::readable::Readable;
use self::watch::Watch;
use crate::confine_options::{ConfineError, ConfineOptions};
use crate::streams::Streams;
use crate::tree::Tree;
use crate::usage::Usage;

/// One private folder, and the bounds on the children that work in it.
#[derive(Clone, Debug)]
pub struct Confinement {
    sandbox: Sandbox,
    folder: PathBuf,
    readable: Readable,
    disk: Arc<Disk>,
    max_mebibytes: u64,
}

impl Confinement {
    /// Says whether this system can confine children as the options ask.
    pub fn check(options: &ConfineOptions) -> Result<(), ConfineError> {
        Sandbox::new(options).map(drop)
    }

    /// Lets children write in `folder`, which must be private and hold nothing else of value, and read the system.
    pub fn new(folder: &Path, options: &ConfineOptions) -> Result<Self, ConfineError> {
        let sandbox = Sandbox::new(options)?;
        let folder = fs::canonicalize(folder)?;
        fs::create_dir_all(folder.join(gate::TEMPORARY_FOLDER))?;
        sandbox.check_reach(folder.parent().unwrap_or(&folder))?;

        let mut secrets = options.secrets.clone();
        secrets.extend(env::home_dir());
        // The other children's folders lie beside this one.
        secrets.extend(folder.parent().map(Path::to_owned));
        let readable = Readable::system(&secrets);
        let disk = Arc::new(Disk::new(&folder, sandbox.stray_owner()));
        Ok(Self { sandbox, folder, readable, disk, max_mebibytes: options.max_mebibytes })
    }

    /// Lets children also read and run these files and folders, apart from any secret among them.
    pub fn allow_reading(&mut self, paths: &[PathBuf]) {
        self.readable.add(paths);
    }

    /// Lets each child use at least this much memory.
    pub fn allow_memory(&mut self, mebibytes: u64) {
        self.max_mebibytes = self.max_mebibytes.max(mebibytes);
    }

    /// Lets children make their files executable and touch them, as linkers and Makefiles do. It needs a C compiler.
    pub fn allow_building(&mut self) -> Result<(), ConfineError> {
        self.sandbox.allow_building()
    }

    /// Lets children draw on the X server at `socket`, and run under valgrind. `authority` is the content of the
    /// server's Xauthority file. They then get no input. It needs a C compiler.
    pub fn allow_display(&mut self, socket: &Path, authority: &[u8]) -> Result<(), ConfineError> {
        self.sandbox.allow_display(socket, authority)
    }

    /// Says whether file permissions let a child run this program.
    pub fn check_reach(&self, program: &Path) -> Result<(), ConfineError> {
        self.sandbox.check_reach(program)
    }

    /// The memory that each child may use.
    pub fn max_mebibytes(&self) -> u64 {
        self.max_mebibytes
    }

    pub(crate) fn spawn(
        &self,
        command: &Command,
        streams: Streams,
    ) -> io::Result<(Box<dyn ChildWrapper>, Usage)> {
        // A descriptor that we inherited would let the child past every rule about paths.
        close_fds::set_fds_cloexec_threadsafe(3, &[]);
        let group = Group::new()?;
        let shell = self.sandbox.shell(&self.folder, self.readable.paths());
        let mut gated = gate::command(
            shell,
            command,
            &self.folder,
            self.disk.max_file_size(),
            self.sandbox.max_tasks(),
            self.sandbox.has_broker(),
        );
        gated.stdout(streams.stdout).stderr(streams.stderr);
        let program = self.sandbox.spawn(gated, group.id(), &self.folder, self.readable.paths())?;

        let usage = Usage::new(Tree::new(program.id(), group.id().as_raw_pid().cast_unsigned()));
        let watch = Watch {
            usage: usage.clone(),
            group: group.id(),
            disk: Arc::downgrade(&self.disk),
            max_mebibytes: self.max_mebibytes,
            signal_requests: self.sandbox.blocks_signals().then(|| self.folder.clone()),
        };
        let mut child = ConfinedChild { program, group, usage: usage.clone(), disk: Arc::clone(&self.disk) };
        if let Err(error) = self.release(&mut child, watch, streams.has_input) {
            usage.finish();
            child.start_kill().ok();
            child.wait().ok();
            return Err(error);
        }
        Ok((Box::new(child), usage))
    }

    /// Lets a child that waits at its gate run its program.
    fn release(&self, child: &mut ConfinedChild, watch: Watch, has_input: bool) -> io::Result<()> {
        // Otherwise each new start could add to files that are too large already.
        if self.disk.passed_bound(0).is_some() {
            return child.start_kill();
        }
        let prepare = self.sandbox.watcher_setup();
        std::thread::Builder::new().spawn(move || {
            prepare();
            watch.run();
        })?;
        gate::open(&mut child.program, has_input)
    }
}
