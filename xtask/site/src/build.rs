//! From the `web` and `worker` crates to a folder of static files.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each module's package, and the name by which the scripts import it.
const MODULES: [(&str, &str); 2] = [("masmorra-web", "masmorra"), ("masmorra-worker", "solvers")];
/// These keep their addresses. The rest go in a folder named after their contents, so that no cache
/// can mix two versions.
const ENTRY_FILES: [&str; 3] = ["index.html", "offline.js", "server.json"];

pub(crate) fn build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let bindings = root.join("target/site-bindings");
    let site = root.join("target/site");
    let compiled = compile(root)?;
    for (package, name) in MODULES {
        Bindgen::new()
            .input_path(compiled.join(package.replace('-', "_")).with_extension("wasm"))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .generate(&bindings)?;
    }

    let mut files = BTreeMap::new();
    for entry in fs::read_dir(root.join("crates/web/site"))?.chain(fs::read_dir(bindings)?) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.ends_with(".ts") && !name.starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    write(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    Ok(site)
}

/// Returns the folder with the modules.
fn compile(root: &Path) -> Result<PathBuf> {
    let library = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if !Path::new(String::from_utf8(library.stdout)?.trim()).exists() {
        let added = Command::new("rustup").args(["target", "add", TARGET]).status();
        ensure!(
            added.is_ok_and(|status| status.success()),
            "rustup could not add Rust's {TARGET} target; install it"
        );
    }
    let built = Command::new("cargo")
        .args(["build", "--locked", "--profile", "web", "--target", TARGET, "--target-dir", "target"])
        .args(MODULES.iter().flat_map(|&(package, _)| ["--package", package]))
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the WebAssembly build failed");
    Ok(root.join("target").join(TARGET).join("web"))
}

fn write(site: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let build = format!("{:08x}", hasher.finish() as u32);
    let assets = files.keys().filter(|name| !ENTRY_FILES.contains(&name.as_str()));
    let list = assets.fold("./".to_owned(), |list, name| format!("{list} {build}/{name}"));

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&build))?;
    for (name, bytes) in files {
        if ENTRY_FILES.contains(&name.as_str()) {
            fs::write(
                site.join(name),
                str::from_utf8(bytes)?.replace("{build}", &build).replace("{files}", &list),
            )?;
        } else {
            fs::write(site.join(&build).join(name), bytes)?;
        }
    }
    Ok(())
}
