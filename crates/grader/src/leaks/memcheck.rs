//! Starting valgrind's memcheck, and reading its XML report.

use std::path::Path;
use std::process::Command;

use roxmltree::{Document, Node};

use super::stack::{Frame, Site};
use crate::error::Tool;

/// What valgrind holds against the project in one run.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct MemoryReport {
    /// Memory to which no pointer was left.
    pub(super) lost: Vec<Finding>,
    /// Memory that was still pointed to at the exit.
    pub(super) reachable: Vec<Finding>,
    /// Reads, writes and frees of memory that the program does not own.
    pub(super) invalid: Vec<Finding>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Finding {
    /// What happened at the site, such as "64 bytes, allocated".
    pub(super) what: String,
    /// The memory that was allocated there, with what only it pointed to. 0 for an invalid use.
    pub(super) bytes: u64,
    pub(super) site: Site,
}

/// Valgrind, writing a report for each process into `folder`. The program's name comes next.
pub(super) fn command(folder: &Path) -> Command {
    let folder = folder.to_string_lossy().replace('%', "%%");
    let mut command = Command::new(Tool::Valgrind.as_ref());
    command.args(["--command-line-only=yes", "--xml=yes", &format!("--xml-file={folder}/%p.xml")]);
    command.args(["--leak-check=full", "--show-leak-kinds=definite,reachable", "--num-callers=30"]);
    // MiniLibX sends the X server undefined bytes, whatever its caller does. This is faster, too.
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
            let Some(site) = site(error) else { continue };
            match text(error, "kind").unwrap_or_default() {
                "Leak_DefinitelyLost" => self.lost.push(allocation(error, site)),
                "Leak_StillReachable" => self.reachable.push(allocation(error, site)),
                "InvalidRead" | "InvalidWrite" | "InvalidFree" => {
                    self.invalid.extend(invalid_use(error, site))
                }
                _ => {}
            }
        }
        true
    }
}

fn allocation(error: Node, site: Site) -> Finding {
    let bytes =
        children(error, "xwhat").find_map(|what| text(what, "leakedbytes")?.parse().ok()).unwrap_or(0);
    Finding { what: format!("{bytes} bytes, allocated"), bytes, site }
}

/// Within a library only the use of a null pointer, or of what was freed, is surely the caller's fault.
fn invalid_use(error: Node, site: Site) -> Option<Finding> {
    let address = text(error, "auxwhat").unwrap_or_default();
    let is_freed = address.contains("inside a block") && address.ends_with("free'd");
    // A field of a null pointer has an address of a few digits.
    let is_null = address.split(' ').nth(1).is_some_and(|number| number.len() <= "0xfff".len());
    if site.library_call.is_some() && !is_freed && !is_null {
        return None;
    }
    let action = text(error, "what")?.split("()").next()?.to_lowercase();
    let place = if is_freed {
        ", of memory that was freed,"
    } else if is_null {
        ", through a null pointer,"
    } else if address.contains("after a block") {
        ", past the end of a block,"
    } else if address.contains("before a block") {
        ", before the start of a block,"
    } else {
        ""
    };
    Some(Finding { what: format!("an {action}{place}"), bytes: 0, site })
}

fn site(error: Node) -> Option<Site> {
    let frame = |frame| Frame {
        object: text(frame, "obj"),
        function: text(frame, "fn"),
        place: text(frame, "file").zip(text(frame, "line")),
    };
    let stack: Vec<_> = children(children(error, "stack").next()?, "frame").map(frame).collect();
    Site::of(&stack)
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
    const LEAKED: &str = "<xwhat><leakedbytes>64</leakedbytes></xwhat>";

    fn linked_in(function: &str) -> String {
        format!("<frame><obj>/home/a/so_long</obj><fn>{function}</fn></frame>")
    }

    fn report(kind: &str, about: &str, frames: &[&str]) -> MemoryReport {
        let stack = frames.concat();
        let xml = format!(
            "<valgrindoutput><error><kind>{kind}</kind>{about}<stack>{stack}</stack></error></valgrindoutput>"
        );
        let mut report = MemoryReport::default();
        assert!(report.add(&xml) && !MemoryReport::default().add(&xml[..xml.len() - 1]));
        report
    }

    fn lines(findings: &[Finding]) -> String {
        findings.iter().flat_map(|finding| finding.site.lines(&finding.what)).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn a_leak_is_placed_in_the_programs_own_code() {
        let strdup = "<frame><obj>/usr/lib/libc.so.6</obj><fn>strdup</fn></frame>";
        let lost = report("Leak_DefinitelyLost", LEAKED, &[MALLOC, strdup, MAIN]).lost;
        assert_eq!(lines(&lost), "64 bytes, allocated in main (main.c:7)");
    }

    #[test]
    fn what_the_library_allocates_is_told_from_what_its_callbacks_do() {
        let library_call = |functions: &[&str]| {
            let frames: String = functions.iter().map(|function| linked_in(function)).collect();
            report("Leak_StillReachable", LEAKED, &[MALLOC, &frames, MAIN])
                .reachable
                .remove(0)
                .site
                .library_call
        };
        assert_eq!(
            library_call(&["decodeGeneric", "lodepng_decode", "mlx_load_png"]).unwrap(),
            "mlx_load_png"
        );
        assert_eq!(library_call(&["ft_itoa", "on_key", "mlx_loop"]), None);
    }

    #[test]
    fn what_a_shell_or_a_driver_loses_is_not_the_programs() {
        let shell = "<frame><obj>/usr/bin/bash</obj></frame>";
        let driver = "<frame><obj>/usr/lib/dri/swrast_dri.so</obj></frame>";
        for frames in [[MALLOC, shell, shell], [MALLOC, driver, MAIN], [MALLOC, "<frame/>", MAIN]] {
            assert_eq!(report("Leak_DefinitelyLost", LEAKED, &frames), MemoryReport::default());
        }
    }

    #[test]
    fn within_the_library_only_freed_memory_is_the_projects_fault() {
        let invalid = |address: &str, frames: &[&str]| {
            let about = format!(
                "<what>Invalid read of size 8</what><auxwhat>Address 0x4a5b040 is 0 bytes {address}</auxwhat>"
            );
            lines(&report("InvalidRead", &about, frames).invalid)
        };
        let in_library = [&linked_in("mlx_loop"), MAIN];
        assert_eq!(
            invalid("after a block of size 8 alloc'd", &[MAIN]),
            "an invalid read of size 8, past the end of a block, in main (main.c:7)"
        );
        assert_eq!(invalid("after a block of size 8 alloc'd", &in_library), "");
        assert_eq!(
            invalid("inside a block of size 8 free'd", &in_library),
            "an invalid read of size 8, of memory that was freed, in mlx_loop\n  called from main (main.c:7)"
        );
    }
}
