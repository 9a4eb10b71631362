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
        ("site/game.wasm", "plain"),
        ("site/game.wasm.br", "by br"),
        ("site/game.wasm.gz", "by gzip"),
        ("site/copied.txt", "plain"),
        ("site/server.json", r#"{"online":false}"#),
        ("site/.env", "secret"),
        ("secret.txt", "secret"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    for name in ["link.txt", "copied.txt.gz"] {
        std::os::unix::fs::symlink(folder.path().join("secret.txt"), site.join(name)).unwrap();
    }
    let server = Running::start(command(&folder.path().join("data"), &["--site", site.to_str().unwrap()]));
    let get = |path: &str| server.call(&format!("GET {path}"), "", b"");

    assert_eq!(get("/?from=chat").body, "the page");
    let get_in = |path: &str, encodings: &str| {
        server.call(&format!("GET {path}"), &format!("accept-encoding: {encodings}\r\n"), b"")
    };
    for (encodings, body) in
        [("identity", "plain"), ("gzip, deflate", "by gzip"), ("gzip, deflate, br, zstd", "by br")]
    {
        let answer = get_in("/game.wasm", encodings);
        assert_eq!(answer.body, body);
        assert!(answer.head.contains("application/wasm") && answer.head.contains("vary: accept-encoding"));
    }
    assert_ne!(get_in("/copied.txt", "gzip").body, "secret");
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
