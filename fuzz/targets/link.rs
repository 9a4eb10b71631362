//! Links, and whatever else is dropped on the app.
#![no_main]

use std::time::Duration;

use masmorra_app::{App, Host, Launch};
use masmorra_core::{link, text};
use masmorra_fuzz::tour;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    let is_link = link::is_link(&text);
    if link::decode(&text).is_ok() {
        assert!(link::is_within(&text));
    }
    // No mutation gets past the checksum, so the input also travels as a link's content.
    let packed = link::encode(&text).ok().filter(|_| !is_link && bytes.len() % 4 == 1);
    if let Some(fragment) = &packed {
        let (head, tail) = fragment.split_at(fragment.len() / 2);
        assert_eq!(link::decode(&format!("See <{head}\r\n{tail}>.")).as_deref(), Ok(&*text));
    }
    let name = if bytes.len() % 4 == 2 { "map.ber" } else { "" };
    let mut app = App::open(Launch::menu(1), Host::default());
    app.open_file(name, packed.as_ref().map_or(bytes, String::as_bytes), Duration::ZERO);
    if let Some(fragment) = app.share(Duration::ZERO).and_then(|shared| shared.fragment) {
        link::decode(&fragment).expect("the app's own link");
    }
    tour(&mut app, "\nd");
});
