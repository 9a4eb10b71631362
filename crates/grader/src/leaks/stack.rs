//! Whose code a stack in valgrind's report blames: the project's, or a library's.

/// Libraries that keep or lose memory whatever their caller does: the loader, graphics drivers and sound.
const EXCUSED_LIBRARIES: [&str; 8] =
    ["/ld-linux", "/libGL", "/libEGL", "/libgallium", "/dri/", "/libpulse", "/libasound", "/libdbus"];
/// How the functions of MiniLibX and MLX42 begin. They are linked into the program, so its file tells nothing.
const LIBRARY_PREFIXES: [&str; 5] = ["mlx_", "glfw", "_glfw", "glad", "lodepng"];
const MAX_FRAMES_SHOWN: usize = 5;

/// One call in a stack, as far as valgrind could name it.
pub(super) struct Frame<'a> {
    pub(super) object: Option<&'a str>,
    pub(super) function: Option<&'a str>,
    /// The source file and the line.
    pub(super) place: Option<(&'a str, &'a str)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Project,
    /// The C library, or valgrind's stand-in for it, which does just as it is asked.
    Runtime,
    Library,
    Excused,
}

/// Where in the project something was done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Site {
    /// The project's own functions, the innermost first. There is at least one.
    pub(super) calls: Vec<String>,
    /// The library's function that the project called, if it was done in there.
    pub(super) library_call: Option<String>,
}

impl Site {
    /// Takes the innermost frame first. `None` if the project has no part in it.
    pub(super) fn of(stack: &[Frame]) -> Option<Self> {
        // The helpers of MLX42's PNG decoder have no prefix, and never call back.
        let decoder =
            stack.iter().rposition(|frame| frame.function.is_some_and(|name| name.starts_with("lodepng")));
        let is_own = |index: &usize| Some(*index) > decoder && stack[*index].owner() == Owner::Project;
        let own: Vec<_> = (0..stack.len()).filter(is_own).collect();
        let inner = &stack[..*own.first()?];
        if inner.iter().any(|frame| frame.owner() == Owner::Excused) {
            return None;
        }
        let library_frame = inner.iter().rfind(|frame| frame.owner() == Owner::Library);
        Some(Self {
            calls: own.iter().take(MAX_FRAMES_SHOWN).map(|&index| stack[index].describe()).collect(),
            library_call: library_frame.map(|frame| frame.function.unwrap_or("a library").to_owned()),
        })
    }

    /// A line that ends `opening` with the innermost call, and one for each of its callers.
    pub(super) fn lines(&self, opening: &str) -> Vec<String> {
        let mut calls = self.library_call.iter().chain(&self.calls);
        let mut lines = Vec::from_iter(calls.next().map(|innermost| format!("{opening} in {innermost}")));
        lines.extend(calls.map(|caller| format!("  called from {caller}")));
        lines
    }
}

impl Frame<'_> {
    fn owner(&self) -> Owner {
        // A library that has been unloaded since is a plug-in or a driver.
        let Some(object) = self.object else { return Owner::Excused };
        let is_system = ["/usr/lib", "/usr/local/lib", "/usr/bin", "/lib", "/bin"]
            .iter()
            .any(|folder| object.starts_with(folder));
        let has_prefix = |name: &str| LIBRARY_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        if EXCUSED_LIBRARIES.iter().any(|name| object.contains(name)) {
            Owner::Excused
        } else if ["/vgpreload_", "/libc.so", "/libc-"].iter().any(|name| object.contains(name)) {
            Owner::Runtime
        } else if is_system || self.function.is_some_and(has_prefix) {
            Owner::Library
        } else {
            Owner::Project
        }
    }

    fn describe(&self) -> String {
        let function = self.function.unwrap_or("an unnamed function");
        match self.place {
            Some((file, line)) => format!("{function} ({file}:{line})"),
            None => function.to_owned(),
        }
    }
}
