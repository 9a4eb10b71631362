//! Links, as the commands write and read them.

use masmorra_app::Recording;
use masmorra_core::link;

use crate::programs::{Folder, HALL, fixture};

#[test]
fn the_command_line_writes_and_reads_links() {
    for name in ["solong-v1.record", "ghosts-v1.record", "wumpus-v1.record"] {
        let folder = Folder::new().with("game", fixture(name));
        let link = folder.masmorra("link game --site https://example.org/play/").out;
        assert!(link.starts_with("https://example.org/play/#m1."), "{link}");
        assert_eq!(folder.json(&format!("replay {link} --record copy")), folder.json("replay game"));
        assert_eq!(folder.read("copy"), Recording::load(&fixture(name)).unwrap().to_string());
        assert_eq!(folder.masmorra(&format!("replay {}", &link[..link.len() - 9])).status, 1);
    }
    let folder = Folder::new().with("hall.ber", HALL).with("world", "E . P .\n. . . .\nW G P .\n. . . P\n");
    for file in ["hall.ber", "world"] {
        assert_eq!(
            folder.json(&format!("replay {}", folder.masmorra(&format!("link {file}")).out))["outcome"],
            "playing"
        );
    }
}

#[test]
fn a_version_1_link_opens() {
    let result = Folder::new().with("mail.txt", fixture("link-v1.txt")).json("replay mail.txt");
    assert_eq!(result["score"], 1989);
}

#[test]
fn a_maps_link_keeps_its_name_and_line_endings() {
    let crlf = fixture("crlf-final-newline.ber");
    let printed = Folder::new().with("cave.ber", &crlf).masmorra("link cave.ber").out;
    let record = Recording::read_file("cave.ber", &crlf).unwrap().to_string();
    assert!(record.contains("note map cave\nnote newline crlf\n"), "{record}");
    assert!(printed.trim_end().ends_with(&link::encode(&record).unwrap()), "{printed}");
}
