//! An installed interpreter or compiler, and what it needs in order to run confined.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs};

use masmorra_process::{Ending, Exit, Rights, run_with_timeout};

const QUESTION_TIMEOUT: Duration = Duration::from_secs(60);
/// Prints where Python 2 or 3 is. It imports nothing new, since the present folder may be a student's.
const PYTHON_QUESTION: &str = "import site, sys; \
    base = getattr(sys, 'real_prefix', getattr(sys, 'base_prefix', sys.prefix)); \
    user = [site.USER_BASE, site.USER_SITE] if site.ENABLE_USER_SITE else ['', '']; \
    sys.stdout.write('\\0'.join(['', sys.executable, sys.prefix, base] + user + ['']))";
/// What is a tool's own in the folder that it is installed in. The rest may be anything: a venv can be made anywhere.
const PREFIX_PARTS: [&str; 11] =
    ["bin", "lib", "lib64", "libexec", "include", "share", "conf", "jre", "Cellar", "Python", "pyvenv.cfg"];
/// The parts that are not a person's own data, if that folder is their home or their `.local`.
const PERSONAL_PREFIX_PARTS: [&str; 4] = ["lib", "lib64", "libexec", "include"];
/// What a script may name in its first line and be given, wherever that is installed. A student chooses the name, so
/// it must not open up just any program of the user's.
const INTERPRETERS: [&str; 14] = [
    "python", "pypy", "node", "deno", "bun", "ruby", "perl", "php", "lua", "julia", "Rscript", "swipl",
    "guile", "racket",
];

/// The tools that were looked at, by their place on the `PATH`.
static KNOWN: Mutex<BTreeMap<PathBuf, Tool>> = Mutex::new(BTreeMap::new());

/// A program of the user's, which is trusted.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    /// The program itself, and not a version manager's shim, which needs the user's variables and home.
    pub(crate) program: PathBuf,
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
}

impl Tool {
    /// The tool that was found on the `PATH` at this place.
    pub(crate) fn at(place: &Path) -> Self {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let look = || Self::python(place).unwrap_or_else(|| Self::other(place));
        known.entry(place.to_owned()).or_insert_with(look).clone()
    }

    /// The tools that a script may need: that of its first line, and those which a shell script usually hands over to.
    pub(crate) fn of_script(script: &str) -> Vec<Self> {
        let Some(line) = script.lines().next().and_then(|line| line.strip_prefix("#!")) else {
            return Vec::new();
        };
        let mut names = line.split_whitespace().filter_map(|word| word.rsplit('/').next());
        let named = names.find(|name| INTERPRETERS.contains(&without_version(name)));
        let others = ["python3", "python", "java"].into_iter().chain(INTERPRETERS);
        let mentioned = others
            .filter(|name| script.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == *name));
        named.into_iter().chain(mentioned).flat_map(which::which).map(|place| Self::at(&place)).collect()
    }

    fn python(place: &Path) -> Option<Self> {
        if !matches!(without_version(place.file_name()?.to_str()?), "python" | "pypy") {
            return None;
        }
        let answer = ask(place, &["-c", PYTHON_QUESTION])?;
        let [_, program, prefix, base, user_base, user_site, _] = answer.split('\0').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut tool = Self::installed(program.into(), &[prefix.into(), base.into()]);
        if !user_site.is_empty() {
            tool.readable.push(user_site.into());
            tool.variables.push(("PYTHONUSERBASE", user_base.into()));
        }
        Some(tool)
    }

    fn other(place: &Path) -> Self {
        let program = behind_shim(place).unwrap_or_else(|| place.to_owned());
        let real = fs::canonicalize(&program).unwrap_or_else(|_| program.clone());
        let prefix = |program: &Path| {
            Some(program.ancestors().find(|folder| folder.ends_with("bin"))?.parent()?.to_owned())
        };
        // A link that stays within its prefix, as conda's do, needs that too. One that leads out is only a shortcut.
        let outer = prefix(&program).filter(|prefix| real.starts_with(prefix));
        Self::installed(program, &Vec::from_iter(prefix(&real).into_iter().chain(outer)))
    }

    fn installed(program: PathBuf, prefixes: &[PathBuf]) -> Self {
        let mut readable = vec![program.clone()];
        readable.extend(prefixes.iter().flat_map(|prefix| parts(prefix)));
        // Some builds find their own libraries only by this variable.
        let search_path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let is_own = |folder: &PathBuf| readable.iter().any(|part| folder.starts_with(part));
        let own = env::join_paths(env::split_paths(&search_path).filter(is_own)).unwrap_or_default();
        let variables = if own.is_empty() { Vec::new() } else { vec![("LD_LIBRARY_PATH", own)] };
        Self { program, readable, variables }
    }
}

fn without_version(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.')
}

fn parts(prefix: &Path) -> Vec<PathBuf> {
    if env::home_dir().is_some_and(|home| prefix == home || prefix == home.join(".local")) {
        return PERSONAL_PREFIX_PARTS.map(|part| prefix.join(part)).into();
    }
    let mut parts: Vec<PathBuf> = PREFIX_PARTS.map(|part| prefix.join(part)).into();
    // conda's compilers have their headers and libraries here.
    parts.push(prefix.join(format!("{}-conda-linux-gnu", env::consts::ARCH)));
    // Homebrew's programs use one another's libraries.
    parts.extend(prefix.ancestors().find(|folder| folder.ends_with("Cellar")).map(Path::to_owned));
    parts
}

/// The program that a shim such as `~/.jenv/shims/java` runs, as its version manager says.
fn behind_shim(place: &Path) -> Option<PathBuf> {
    // rustup's shims lie among other programs.
    if place.ends_with("rustc") {
        return Some(Path::new(ask(place, &["--print", "sysroot"])?.lines().last()?).join("bin/rustc"));
    }
    let shims = place.parent().filter(|folder| folder.ends_with("shims"))?;
    let manager = shims.parent()?.file_name()?.to_str()?.trim_start_matches('.');
    let answer = ask(&which::which(manager).ok()?, &["which", place.file_name()?.to_str()?])?;
    Some(answer.lines().last()?.into())
}

/// What one of the user's own programs prints, if it succeeds.
fn ask(program: &Path, args: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    command.args(args);
    let mut log = tempfile::tempfile().ok()?;
    let ending =
        run_with_timeout(command, &Rights::User, log.try_clone().ok()?, QUESTION_TIMEOUT, || false).ok()?;
    let mut answer = String::new();
    log.rewind().and_then(|()| log.read_to_string(&mut answer)).ok()?;
    (ending == Ending::Exited(Exit::Status(0))).then_some(answer)
}
