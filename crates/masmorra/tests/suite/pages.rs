//! The pages and the plot of `wumpus eval`. The replays are played in a browser by `web/tests/pages.test.js`.

use crate::programs::Folder;

const OPTIONS: &str = "--rules classic --count 50 --seed 1";

/// The places of the means' dots in a page's chart, in percent.
fn dots(page: &str) -> Vec<f64> {
    let places = page.split("class=\"mean\" style=\"left:").skip(1);
    places.map(|rest| rest.split('%').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn eval_writes_a_page_for_each_agent_and_size() {
    let spinner = "#!/bin/sh\nwhile read kind rest; do if [ $kind = sense ]; then echo turn-left; fi; done\n";
    let folder = Folder::new().with("own/spin", spinner);
    let agents = "--agent reactive --exec 'sh own/spin'";
    let ran = folder.masmorra(&format!(
        "wumpus eval {agents} --rules classic --count 3 --seed 1 --size 4 5 --out pages --language pt"
    ));
    assert_eq!(ran.status, 0, "{ran:?}");
    for size in ["4x4", "5x5"] {
        assert!(folder.read(&format!("pages/{size}/index.html")).contains("reactive%2Ehtml"));
        let page = folder.read(&format!("pages/{size}/sh own_spin.html"));
        assert!(page.contains("As ações acabaram em 3 partidas") && page.contains("reactive"));
        assert!(page.contains("de 1001") && page.len() < 50_000, "{} bytes", page.len());
    }
}

#[test]
fn a_failed_agent_does_not_squash_the_chart() {
    let folder = Folder::new();
    let agents = "--agent logic --agent planner";
    folder.masmorra(&format!("wumpus eval {agents} {OPTIONS} --out good --svg good.svg"));
    folder.masmorra(&format!("wumpus eval {agents} --exec 'exit 3' {OPTIONS} --out all --svg all.svg"));
    for page in ["index.html", "logic.html"] {
        let good = dots(&folder.read(&format!("good/{page}")));
        let all = folder.read(&format!("all/{page}"));
        assert!(good.len() == 2 && dots(&all) == good && all.contains("class=\"below\""), "{page}");
    }
    let plot = folder.read("all.svg");
    assert!(plot.contains("<polygon") && plot.contains("\n100\n") && !plot.contains("\n-200\n"), "{plot}");
}

#[test]
fn mark_plays_the_tournament_under_uci_unless_it_is_given_a_size() {
    let folder = Folder::new().with("class/ana/agent", "#!/bin/sh\nexit 1\n");
    let mark =
        |options: &str| folder.masmorra(&format!("wumpus mark class --count 5 --seed 1 {options}")).out;
    assert!(mark("--rules uci --size 4").starts_with("5 worlds of 4x4, uci rules"));
    assert!(mark("--rules classic").starts_with("5 worlds of 4x4, classic rules"));
    for options in ["--rules uci", "--tournament"] {
        assert!(
            mark(&format!("{options} --out pages"))
                .starts_with("5 worlds of the tournament's sizes, uci rules")
        );
        assert!(folder.read("pages/ana.html").contains("the tournament's sizes"));
    }
}
