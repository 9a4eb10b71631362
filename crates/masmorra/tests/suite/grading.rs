//! The labelled maps, and grading programs by them.

use crate::programs::Folder;

#[test]
fn the_strict_check_agrees_with_every_label() {
    let folder = Folder::new();
    assert_eq!(folder.masmorra("solong suite maps").status, 0);
    for line in folder.read("maps/index.tsv").lines().skip(1) {
        let [path, verdict, code] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let report = folder.json(&format!("solong check --strict maps/{path}"));
        assert_eq!(report["valid"], verdict == "valid", "{report}");
        assert!(
            report["problems"].as_array().unwrap().iter().all(|problem| problem["code"] == code),
            "{report}"
        );
    }
    assert_eq!(folder.masmorra("solong suite maps").status, 0);
    let folder = folder.with("maps/valid/room.ber", "mine");
    assert_eq!(folder.masmorra("solong suite maps").status, 2);
    assert_eq!(folder.read("maps/valid/room.ber"), "mine");
}

#[cfg(unix)]
#[test]
fn each_kind_of_fault_is_reported() {
    let script = "case $1 in
        */valid/room.ber) exit 0;; */valid/*) sleep 60 & wait;; */top.ber) yes;;
        */left.ber) kill -TERM $$;; */right.ber) echo Error: gap;; *) echo Error >&2;; esac";
    let report = Folder::new().with("student", script).masmorra("solong grade --wait 0.5 -- sh student");
    let summary = "1 wrongly-accepted, 1 wrongly-refused, 1 crash, 1 no-error-line";
    assert!(report.status == 1 && report.out.contains(summary), "{report:?}");
}
