//! Starting valgrind's memcheck, and reading its XML report.

use std::path::Path;
use std::process::Command;

use roxmltree::{Document, Node};

use crate::error::Tool;

/// Libraries that keep or lose memory whatever their caller does: the loader, graphics drivers and sound.
const EXCUSED_LIBRARIES: [&str; 8] =
    ["/ld-linux", "/libGL", "/libEGL", "/libgallium", "/dri/", "/libpulse", "/libasound", "/libdbus"];
const MAX_FRAMES_SHOWN: usize = 5;

/// Memory that the program's own code allocated and never freed.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct MemoryReport {
    /// To which no pointer was left.
    pub(super) lost: Vec<Leak>,
    /// Whether some was still pointed to at the exit.
    pub(super) has_reachable: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Leak {
    /// Includes what only the lost blocks pointed to.
    pub(super) bytes: u64,
    /// The program's own functions that led to the allocation, the innermost first.
    pub(super) site: Vec<String>,
}

/// Valgrind, writing a report for each process into `folder`. The program's name comes next.
pub(super) fn command(folder: &Path) -> Command {
    let folder = folder.to_string_lossy().replace('%', "%%");
    let mut command = Command::new(Tool::Valgrind.as_ref());
    command.args(["--command-line-only=yes", "--xml=yes", &format!("--xml-file={folder}/%p.xml")]);
    command.args(["--leak-check=full", "--show-leak-kinds=definite,reachable", "--num-callers=30"]);
    // Only leaks are asked about, and this is faster.
    command.args(["--undef-value-errors=no", "--vgdb=no"]);
    // The game may be started by a script.
    command.args(["--trace-children=yes", "--child-silent-after-fork=yes"]);
    // With this set, valgrind asks the network for each library's symbols.
    command.env_remove("DEBUGINFOD_URLS");
    command
}

impl MemoryReport {
    /// Adds one process's report. False if it is cut short, as when the process was killed.
    pub(crate) fn add(&mut self, xml: &str) -> bool {
        let Ok(document) = Document::parse(xml) else { return false };
        for error in children(document.root_element(), "error") {
            let Some(site) = own_site(error) else { continue };
            match text(error, "kind") {
                Some("Leak_DefinitelyLost") => {
                    let bytes =
                        children(error, "xwhat").find_map(|what| text(what, "leakedbytes")?.parse().ok());
                    self.lost.push(Leak { bytes: bytes.unwrap_or(0), site });
                }
                Some("Leak_StillReachable") => self.has_reachable = true,
                _ => {}
            }
        }
        true
    }
}

/// `None` if the allocation is not the program's to free.
fn own_site(error: Node) -> Option<Vec<String>> {
    let mut site = Vec::new();
    for frame in children(children(error, "stack").next()?, "frame") {
        match text(frame, "obj") {
            // A library that has been unloaded since, which is a plug-in or a driver.
            None if site.is_empty() => return None,
            Some(object) if EXCUSED_LIBRARIES.iter().any(|name| object.contains(name)) => return None,
            Some(object) if !is_system_file(object) => site.push(describe(frame)),
            _ => {}
        }
    }
    site.truncate(MAX_FRAMES_SHOWN);
    (!site.is_empty()).then_some(site)
}

fn is_system_file(path: &str) -> bool {
    let is_valgrinds = path.contains("/vgpreload_");
    is_valgrinds || ["/usr/lib", "/usr/bin", "/lib", "/bin"].iter().any(|folder| path.starts_with(folder))
}

fn describe(frame: Node) -> String {
    let function = text(frame, "fn").unwrap_or("an unnamed function");
    match (text(frame, "file"), text(frame, "line")) {
        (Some(file), Some(line)) => format!("{function} ({file}:{line})"),
        _ => function.to_owned(),
    }
}

fn children<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |child| child.has_tag_name(name))
}

fn text<'a>(parent: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    children(parent, name).next()?.text()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MALLOC: &str =
        "<frame><obj>/usr/libexec/valgrind/vgpreload_memcheck.so</obj><fn>malloc</fn></frame>";
    const MAIN: &str =
        "<frame><obj>/home/a/so_long</obj><fn>main</fn><file>main.c</file><line>7</line></frame>";

    fn report(kind: &str, frames: &[&str]) -> MemoryReport {
        let xml = format!(
            "<valgrindoutput><error><kind>{kind}</kind><xwhat><leakedbytes>64</leakedbytes></xwhat>\
             <stack>{}</stack></error></valgrindoutput>",
            frames.concat()
        );
        let mut report = MemoryReport::default();
        assert!(report.add(&xml) && !MemoryReport::default().add(&xml[..xml.len() - 1]));
        report
    }

    #[test]
    fn a_leak_is_placed_in_the_programs_own_code() {
        let strdup = "<frame><obj>/usr/lib/libc.so.6</obj><fn>strdup</fn></frame>";
        let lost = report("Leak_DefinitelyLost", &[MALLOC, strdup, MAIN]).lost;
        assert_eq!(lost, [Leak { bytes: 64, site: vec!["main (main.c:7)".to_owned()] }]);
    }

    #[test]
    fn reachable_memory_is_not_lost() {
        let expected = MemoryReport { lost: Vec::new(), has_reachable: true };
        assert_eq!(report("Leak_StillReachable", &[MALLOC, MAIN]), expected);
    }

    #[test]
    fn what_a_shell_or_a_driver_loses_is_not_the_programs() {
        let shell = "<frame><obj>/usr/bin/bash</obj></frame>";
        let driver = "<frame><obj>/usr/lib/dri/swrast_dri.so</obj></frame>";
        for frames in [[MALLOC, shell, shell], [MALLOC, driver, MAIN], [MALLOC, "<frame/>", MAIN]] {
            assert_eq!(report("Leak_DefinitelyLost", &frames), MemoryReport::default());
        }
    }
}
