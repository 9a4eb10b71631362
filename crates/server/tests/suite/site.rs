//! The site's files.

use std::fs;

use crate::harness::{Running, command};

#[test]
fn only_the_sites_own_files_are_served() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    for (name, text) in [
        ("site/index.html", "the page"),
        ("site/game.wasm", ""),
        ("site/server.json", r#"{"online":false}"#),
        ("site/.env", "secret"),
        ("secret.txt", "secret"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path().join("secret.txt"), site.join("link.txt")).unwrap();
    let server = Running::start(command(&folder.path().join("data"), &["--site", site.to_str().unwrap()]));
    let get = |path: &str| server.call(&format!("GET {path}"), "", b"");

    assert_eq!(get("/?from=chat").body, "the page");
    assert!(get("/game.wasm").head.contains("application/wasm"));
    assert_eq!(get("/server.json").ok()["online"], true);
    let absolute = format!("/{}", folder.path().join("secret.txt").display()).replace(' ', "%20");
    for path in
        ["/../secret.txt", "/%2e%2e/secret.txt", "/..%5csecret.txt", "/.env", "/link.txt", "/%00", &absolute]
    {
        assert_eq!(get(path).status, 404, "{path}");
    }
}

#[test]
fn it_does_not_start_with_no_site_or_with_its_games_in_the_site() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = || {
        let ran = command(&folder.path().join("data"), &["--site", folder.path().to_str().unwrap()])
            .output()
            .unwrap();
        assert_eq!(ran.status.code(), Some(2));
        String::from_utf8(ran.stderr).unwrap()
    };
    assert!(complaint().contains("no index.html"));
    fs::write(folder.path().join("index.html"), "").unwrap();
    assert!(complaint().contains("within the site"));
}
