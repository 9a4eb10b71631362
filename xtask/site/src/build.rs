//! From the `web` crate to a folder of static files.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// These two keep their addresses. The rest go in a folder named after their contents, so that no cache
/// can mix two versions.
const ENTRY_FILES: [&str; 2] = ["index.html", "offline.js"];

pub(crate) fn build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let (bindings, site) = (root.join("target/site-bindings"), root.join("target/site"));
    let module = compile(root)?;
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("masmorra")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(&bindings)?;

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
        .args([
            "build",
            "--locked",
            "--package",
            "masmorra-web",
            "--profile",
            "web",
            "--target",
            TARGET,
            "--target-dir",
            "target",
        ])
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the WebAssembly build failed");
    Ok(root.join("target").join(TARGET).join("web/masmorra_web.wasm"))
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
