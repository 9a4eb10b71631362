//! `masmorra wumpus course`.

mod testing;

use std::path::{Path, PathBuf};

use masmorra_app::{Texts, say};
use masmorra_course::Stage;
use serde_json::json;

use self::testing::Testing;
use super::limits::ProgramLimits;
use super::options::LanguageArg;
use crate::failure::Result;
use crate::files;
use crate::output::print_json;

#[derive(clap::Args)]
#[command(mut_arg("timeout", |arg| arg.requires("submission")))]
pub(crate) struct Args {
    /// Print this stage's lesson, and write its starter as stageN.py unless there is one
    #[arg(value_parser = parse_stage)]
    stage: Option<Stage>,
    /// Run the stage's tests on this file, folder or archive instead
    #[arg(long, value_name = "PATH", requires = "stage")]
    submission: Option<PathBuf>,
    /// Write each failed test's game and world to this folder
    #[arg(long, value_name = "DIR", default_value = "failed-games", requires = "submission")]
    out: PathBuf,
    #[command(flatten)]
    limits: ProgramLimits,
    #[command(flatten)]
    language: LanguageArg,
    /// Print a line of JSON for each stage, or for each test
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let texts = Texts::with(self.language.language, [include_str!("en.ftl"), include_str!("pt.ftl")]);
        match (self.stage, &self.submission) {
            (None, _) => self.list(&texts),
            (Some(stage), None) => self.teach(stage, &texts),
            (Some(stage), Some(submission)) => {
                Testing { stage, submission, records: &self.out, texts: &texts, json: self.json }
                    .run(&self.limits)
            }
        }
    }

    fn list(&self, texts: &Texts) -> Result {
        for stage in Stage::all() {
            let title = stage.title(texts.language());
            if self.json {
                print_json(&json!({ "stage": stage.number(), "title": title }))?;
            } else {
                result!("{}  {title}", stage.number())?;
            }
        }
        if self.json { Ok(()) } else { result!("\n{}", say!(texts, "course-begin")) }
    }

    fn teach(&self, stage: Stage, texts: &Texts) -> Result {
        let language = texts.language();
        let file = format!("stage{}.py", stage.number());
        let is_new = files::create_unless_there(Path::new(&file), stage.starter(language).as_bytes())?;
        let title = stage.title(language);
        let lesson = stage.lesson(language);
        if self.json {
            return print_json(
                &json!({ "stage": stage.number(), "title": title, "lesson": lesson, "file": file }),
            );
        }
        result!("# {}. {title}\n\n{lesson}", stage.number())?;
        result!("{}", say!(texts, if is_new { "course-written" } else { "course-kept" }, file = &file))?;
        result!("\n    {}", say!(texts, "course-test-command", stage = stage.number(), file = &file))?;
        result!("    masmorra wumpus play --rules classic --submission {file}")
    }
}

fn parse_stage(text: &str) -> std::result::Result<Stage, String> {
    let stage = text.parse().ok().and_then(Stage::numbered);
    stage.ok_or_else(|| format!("the stages are numbered from 1 to {}", Stage::all().len()))
}
