//! From the `web`, `worker` and `lab` crates to a folder of static files.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{compress, lab};

const TARGET: &str = "wasm32-unknown-unknown";
/// Each module's package, and the name by which the scripts import it.
const GAME_MODULES: [(&str, &str); 2] = [("masmorra-web", "masmorra"), ("masmorra-worker", "solvers")];
const LAB_MODULE: (&str, &str) = ("masmorra-lab", "lab");
/// The build fills in their `{build}`, `{files}` and `{url}`.
const TEMPLATES: [&str; 2] = ["index.html", "offline.js"];
/// These and the templates keep their addresses, which an installed site or a chat remembers. The rest go in a
/// folder named after their contents, so that no cache can mix two versions.
const FIXED_FILES: [&str; 6] =
    ["server.json", "manifest.json", "icon-180.png", "icon-192.png", "icon-512.png", "preview.png"];

/// Brotli's best quality takes seconds for each megabyte, and the lab has many.
const GAME_QUALITY: i32 = 11;
const LAB_QUALITY: i32 = 6;

/// Each file's bytes, by its name.
type Files = BTreeMap<String, Vec<u8>>;

/// `url` is where the site will be, with its last slash, or is empty.
pub(crate) fn build(url: &str) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let site = root.join("target/site");
    let has_node = lab::has_node();
    let mut modules = Vec::from(GAME_MODULES);
    if has_node {
        modules.push(LAB_MODULE);
    }
    let compiled = compile(root, &modules)?;

    let bindings = root.join("target/site-bindings");
    for module in GAME_MODULES {
        bind(&compiled, module, &bindings)?;
    }
    let cannot_write = || format!("cannot write {}", site.display());
    write(&site, &read(&[root.join("crates/web/site"), bindings])?, url, GAME_QUALITY)
        .with_context(cannot_write)?;

    // The lab is a site within the site, with an offline copy of its own, so the games fetch nothing of it.
    let lab_files = if has_node {
        let bindings = root.join("target/lab-bindings");
        bind(&compiled, LAB_MODULE, &bindings)?;
        read(&[lab::bundle(root, &bindings)?])?
    } else {
        eprintln!("{}", lab::NEEDS);
        Files::from([("index.html".to_owned(), lab::page_without_node().into_bytes())])
    };
    write(&site.join("lab"), &lab_files, url, LAB_QUALITY).with_context(cannot_write)?;
    Ok(site)
}

/// Writes a module, with the script that loads it, into the folder `bindings`.
fn bind(compiled: &Path, (package, name): (&str, &str), bindings: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(compiled.join(package.replace('-', "_")).with_extension("wasm"))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(bindings)
}

fn read(folders: &[PathBuf]) -> Result<Files> {
    let mut files = Files::new();
    for folder in folders {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.ends_with(".ts") && !name.starts_with('.') {
                files.insert(name, fs::read(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// Returns the folder with the modules.
fn compile(root: &Path, modules: &[(&str, &str)]) -> Result<PathBuf> {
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
        .args(modules.iter().flat_map(|&(package, _)| ["--package", package]))
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the WebAssembly build failed");
    Ok(root.join("target").join(TARGET).join("web"))
}

fn write(site: &Path, files: &Files, url: &str, brotli_quality: i32) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    (files, url).hash(&mut hasher);
    let build = format!("{:08x}", hasher.finish() as u32);
    let assets = files.keys().filter(|name| !TEMPLATES.iter().chain(&FIXED_FILES).any(|fixed| fixed == name));
    let list = assets.fold("./".to_owned(), |list, name| format!("{list} {build}/{name}"));

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&build))?;
    for (name, bytes) in files {
        if TEMPLATES.contains(&name.as_str()) {
            let text = str::from_utf8(bytes)?.replace("{build}", &build).replace("{files}", &list);
            fs::write(site.join(name), text.replace("{url}", url))?;
        } else if FIXED_FILES.contains(&name.as_str()) {
            fs::write(site.join(name), bytes)?;
        } else {
            let path = site.join(&build).join(name);
            fs::write(&path, bytes)?;
            compress::write_copies(&path, bytes, brotli_quality)?;
        }
    }
    Ok(())
}
