//! The `functions` check: what the student's own code in the program calls.
//!
//! The program's own imports would not do. They include the library's, and an optimiser both adds calls and removes
//! them. So each source is compiled again, as it is written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use object::{Object, ObjectSymbol};
use rayon::prelude::*;

use super::build::Build;
use super::compiler_calls::CompilerCall;
use super::workspace::{Workspace, read_built};
use super::{abridged, allowed, as_arguments, shown};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::invocation::quote;
use crate::sheet::{Check, CheckResult};

/// With these a compiler keeps each call as it is written, and the C library's headers hide none in a macro.
const LITERAL_FLAGS: [&str; 7] =
    ["-c", "-w", "-O0", "-g0", "-fno-builtin", "-U_FORTIFY_SOURCE", "-D__NO_CTYPE"];
/// A compiler calls these itself, to copy or clear a structure. The source's own calls are renamed to tell them apart.
const INSERTED: [&str; 4] = ["memcpy", "memmove", "memset", "bzero"];
const WRITTEN_PREFIX: &str = "written_";
const PIXEL_PUT: &str = "mlx_pixel_put";
const PUT_IMAGE: &str = "mlx_put_image_to_window";

/// One source, as one call compiled it.
struct Unit<'b> {
    source: &'b Path,
    /// The object or the program that the build made of it.
    output: PathBuf,
    defines: BTreeSet<String>,
    imports: BTreeSet<String>,
}

/// Functions, and the sources that call each.
type Callers<'b> = BTreeMap<&'b str, BTreeSet<&'b Path>>;

pub(super) fn check(workspace: &Workspace, build: &Build, program: &Path) -> Result<CheckResult> {
    workspace.supervisor.show("finding what it calls");
    let compiled =
        build.calls.iter().flat_map(|call| call.own_sources.iter().map(move |source| (call, source)));
    let compiled: Vec<_> = compiled.collect();
    let units = compiled
        .par_iter()
        .enumerate()
        .map(|(index, (call, source))| Unit::read(workspace, build, call, source, index))
        .collect::<Result<Vec<_>>>()?;
    if let Some(index) = units.iter().position(Option::is_none) {
        let message = format!("{} could not be compiled by itself", shown(compiled[index].1));
        return Ok(CheckResult::unknown(Check::Functions, message));
    }
    let units: Vec<_> = units.into_iter().flatten().collect();
    let linked = linked_units(&units, build, &workspace.copy().join(program));
    if !linked.iter().any(|unit| unit.defines.contains("main")) {
        return Ok(CheckResult::unknown(
            Check::Functions,
            "the source of its `main` was not seen to be compiled",
        ));
    }
    Ok(judge(&outside_calls(&linked), build.is_bonus))
}

impl<'b> Unit<'b> {
    /// `None` if it does not compile.
    fn read(
        workspace: &Workspace,
        build: &Build,
        call: &CompilerCall,
        source: &'b Path,
        index: usize,
    ) -> Result<Option<Self>> {
        let object = workspace.objects().join(format!("{index}.o"));
        let folder = if call.folder.is_dir() { &call.folder } else { workspace.copy() };
        let mut command = build.tool(&call.compiler, folder);
        command.args(call.preprocessor_arguments()).args(LITERAL_FLAGS);
        command.args(INSERTED.map(|name| format!("-D{name}={WRITTEN_PREFIX}{name}")));
        workspace.run(command.arg(workspace.copy().join(source)).arg("-o").arg(&object))?;

        let Some(bytes) = read_built(&object) else { return Ok(None) };
        let Ok(file) = object::File::parse(&*bytes) else { return Ok(None) };
        let prefix = if file.format() == object::BinaryFormat::MachO { "_" } else { "" };
        let mut unit = Self {
            source,
            output: call.output_of(source),
            defines: BTreeSet::new(),
            imports: BTreeSet::new(),
        };
        for symbol in file.symbols().filter(ObjectSymbol::is_global) {
            let Some(name) = symbol.name().ok().and_then(|name| name.strip_prefix(prefix)) else { continue };
            if !symbol.is_undefined() {
                unit.defines.insert(name.to_owned());
            } else if !INSERTED.contains(&name) {
                unit.imports.insert(name.to_owned());
            }
        }
        Ok(Some(unit))
    }
}

/// The units that are in the program: those that its link names, and those that the linker takes from archives
/// for them. So a function of libft that is never used does not count.
fn linked_units<'u, 'b>(units: &'u [Unit<'b>], build: &Build, program: &Path) -> Vec<&'u Unit<'b>> {
    let link = build.calls.iter().rfind(|call| call.is_link() && call.output_of(program) == program);
    let mut named: BTreeSet<_> = link.iter().flat_map(|link| link.inputs(".o")).collect();
    named.insert(program.to_owned());
    let mut linked: Vec<_> = units.iter().filter(|unit| named.contains(&unit.output)).collect();

    let mut wanted = vec!["main"];
    wanted.extend(linked.iter().flat_map(|unit| &unit.imports).map(String::as_str));
    while let Some(symbol) = wanted.pop() {
        if !linked.iter().any(|unit| unit.defines.contains(symbol))
            && let Some(unit) = units.iter().rfind(|unit| unit.defines.contains(symbol))
        {
            linked.push(unit);
            wanted.extend(unit.imports.iter().map(String::as_str));
        }
    }
    linked
}

fn outside_calls<'u>(linked: &[&'u Unit]) -> Callers<'u> {
    let defined: BTreeSet<_> = linked.iter().flat_map(|unit| &unit.defines).collect();
    let mut callers = Callers::new();
    for unit in linked {
        for symbol in unit.imports.iter().filter(|symbol| !defined.contains(symbol)) {
            if let Some(function) =
                allowed::function_of(symbol.strip_prefix(WRITTEN_PREFIX).unwrap_or(symbol))
            {
                callers.entry(function).or_default().insert(unit.source);
            }
        }
    }
    callers
}

fn judge(callers: &Callers, is_bonus: bool) -> CheckResult {
    let mut named: Vec<_> =
        callers.keys().copied().filter(|function| !allowed::is_allowed(function)).collect();
    let mut clauses = Vec::new();
    let mut has_fault = false;
    if !named.is_empty() {
        let rule = if is_bonus { "the bonus part must justify" } else { "the subject does not allow" };
        clauses.push(format!(
            "it calls {}, which {rule}",
            abridged(named.iter().map(|name| format!("`{name}`")).collect()).join(", ")
        ));
        has_fault = !is_bonus;
    }
    if callers.contains_key(PIXEL_PUT) {
        let uses_images = callers.contains_key(PUT_IMAGE);
        let images = if uses_images { "beside its images" } else { "and never with an image" };
        clauses.push(format!("it draws with `{PIXEL_PUT}`, {images}"));
        has_fault |= !uses_images;
        named.push(PIXEL_PUT);
    }
    if named.is_empty() {
        return CheckResult::pass(
            Check::Functions,
            format!("it calls only what the subject allows, and never `{PIXEL_PUT}`"),
        );
    }
    let message = masmorra_core::text::printable(&clauses.join("; "));
    let result = if has_fault {
        CheckResult::fail(Check::Functions, message)
    } else {
        CheckResult::warn(Check::Functions, message)
    };
    result.with_evidence(evidence(&named, callers))
}

fn evidence(functions: &[&str], callers: &Callers) -> Evidence {
    let line = |function: &&str| {
        let sources: Vec<_> = callers[function].iter().map(|source| shown(source)).collect();
        format!("{function} in {}", abridged(sources).join(", "))
    };
    let sources: BTreeSet<_> = functions.iter().flat_map(|function| &callers[function]).collect();
    let pattern = quote(functions.join("|").as_ref());
    let repeat = format!("grep -nHwE {pattern} {}", as_arguments(sources));
    Evidence::of_tool(repeat, abridged(functions.iter().map(line).collect()))
}
