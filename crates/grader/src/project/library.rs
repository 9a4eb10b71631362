//! MiniLibX and MLX42: telling them from the student's code, and building them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::shown;
use super::sources::Sources;
use super::workspace::{Output, Workspace};
use crate::error::{GradeError, Result};

/// Displays as the library's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Kind {
    MiniLibX,
    #[strum(to_string = "MiniLibX")]
    MiniLibXForMacOs,
    #[strum(to_string = "MLX42")]
    Mlx42,
}

/// A folder of a library's sources.
#[derive(Clone)]
pub(super) struct Library {
    pub(super) kind: Kind,
    pub(super) path: PathBuf,
}

impl Kind {
    /// The library whose sources are in this folder.
    pub(super) fn of(folder: &Path) -> Option<Self> {
        let holds = |name| folder.join(name).is_file();
        if holds("mlx_int_anti_resize_win.c") {
            Some(Self::MiniLibX)
        } else if holds("mlx_init_loop.m") || holds("mlx_init.swift") {
            Some(Self::MiniLibXForMacOs)
        } else if holds("include/MLX42/MLX42.h") && holds("src/mlx_images.c") {
            Some(Self::Mlx42)
        } else {
            None
        }
    }

    /// The library whose header the project includes.
    pub(super) fn used_by(sources: &Sources) -> Option<Self> {
        let headers = included_headers(sources);
        let includes = |name| headers.iter().any(|(_, header)| header.ends_with(name));
        if includes("MLX42.h") {
            Some(Self::Mlx42)
        } else if !includes("mlx.h") {
            None
        } else if cfg!(target_os = "macos") {
            Some(Self::MiniLibXForMacOs)
        } else {
            Some(Self::MiniLibX)
        }
    }

    /// The folder that its download unpacks to.
    pub(super) fn usual_folder(self) -> &'static str {
        match self {
            Self::MiniLibX => "minilibx-linux",
            Self::MiniLibXForMacOs => "minilibx",
            Self::Mlx42 => "MLX42",
        }
    }
}

impl Library {
    /// The library that the user has named.
    pub(super) fn given(folder: &Path) -> Result<Self> {
        let kind = Kind::of(folder).ok_or_else(|| GradeError::NoLibrary(shown(folder)))?;
        Ok(Self { kind, path: folder.to_owned() })
    }

    /// The same, by its path under `folder`.
    pub(super) fn under(&self, folder: &Path) -> Self {
        Self { kind: self.kind, path: folder.join(&self.path) }
    }

    pub(super) fn header_folders(&self) -> [PathBuf; 3] {
        ["", "include", "include/MLX42"].map(|folder| self.path.join(folder))
    }

    pub(super) fn archive_folders(&self) -> [PathBuf; 2] {
        ["", "build"].map(|folder| self.path.join(folder))
    }

    pub(super) fn is_built(&self) -> bool {
        let holds_archive =
            |folder: &PathBuf| ["libmlx.a", "libmlx42.a"].iter().any(|name| folder.join(name).exists());
        self.archive_folders().iter().any(holds_archive)
    }

    /// Builds it as its own instructions say, and gives the output of the last step.
    pub(super) fn build(&self, workspace: &Workspace) -> Result<Output> {
        workspace.supervisor.show(&format!("building {}", self.kind));
        let run = |tool: &str, arguments: &[&str]| {
            workspace.run(workspace.command(tool, &self.path).args(arguments))
        };
        if !self.path.join("CMakeLists.txt").exists() {
            return run("make", &[]);
        }
        let configured = run("cmake", &["-S", ".", "-B", "build"])?;
        if configured.has_succeeded() {
            run("cmake", &["--build", "build", "-j", "4"])
        } else {
            Ok(configured)
        }
    }
}

/// Whether a name or a message speaks of either library.
pub(super) fn is_mentioned(text: impl AsRef<OsStr>) -> bool {
    let text = text.as_ref().to_string_lossy().to_lowercase();
    text.contains("mlx") || text.contains("minilib")
}

pub(super) fn is_header(path: &Path) -> bool {
    ["mlx.h", "mlx_int.h", "MLX42.h", "MLX42_Int.h"].iter().any(|name| path.ends_with(name))
}

/// Whether this is the name of a built library, static or shared.
pub(super) fn is_archive(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("libmlx") && [".a", ".so", ".dylib"].iter().any(|extension| name.ends_with(extension))
}

/// Each file of the student's that includes a library's header, and the path by which it does.
pub(super) fn included_headers(sources: &Sources) -> Vec<(&Path, PathBuf)> {
    let mut headers = Vec::new();
    for file in sources.own_code() {
        let text = sources.text(file);
        headers.extend(
            text.lines().filter_map(included_file).filter(|path| is_header(path)).map(|path| (file, path)),
        );
    }
    headers
}

/// The file that a line of C includes.
pub(super) fn included_file(line: &str) -> Option<PathBuf> {
    let quoted = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    Some(PathBuf::from(quoted.split(['"', '<', '>']).nth(1)?))
}
