//! `masmorra wumpus assignment`.

mod autograder;
mod handout;

use std::fs;
use std::path::{Path, PathBuf};

use masmorra_core::Size;
use masmorra_course::Stage;
use masmorra_wumpus::{Recipe, RecipeOptions, Rules};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::options::LanguageArg;
use crate::failure::{Failure, Result, io_cause};
use crate::links::SiteArg;
use crate::output::{printable_path, warn};
use crate::{files, seed};

/// The stage whose starter can walk, but knows nothing of what is safe.
const STARTER_STAGE: usize = 3;
/// More would not be marked within Gradescope's time.
const MAX_WORLDS: u64 = 100_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to fill; nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The size of the worlds, which have the classic rules
    #[arg(long, value_name = "N|WxH", default_value = "4")]
    size: Size,
    /// How many worlds there are for practice, and how many others for the grade
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MAX_WORLDS))]
    count: u64,
    /// The seed of the practice worlds, which students are told
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The grade for reaching the target
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    points: u32,
    /// The mean score that earns all the points [default: that of the agent logic]
    #[arg(long, value_name = "MEAN", value_parser = clap::value_parser!(u32).range(1..))]
    target: Option<u32>,
    /// The masmorra for Linux on x86-64 that Gradescope is to run [default: this one]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    site: SiteArg,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let options = RecipeOptions { rules: Rules::Classic, size: self.size, ..RecipeOptions::default() };
        let recipe = Recipe::new(options).map_err(Failure::usage)?;
        let students = self.folder.join("students");
        let secret = self.folder.join("secret");
        let handout_file = students.join("handout.html");
        let starter_file = students.join("agent.py");
        let archive_file = secret.join("gradescope.zip");
        let seed_file = secret.join("seed");
        for file in [&handout_file, &starter_file, &archive_file, &seed_file] {
            if fs::symlink_metadata(file).is_ok() {
                return Err(already_there(file));
            }
        }

        let lab = Lab::new(self.site.or_local(), recipe, &self);
        let handout = handout::page(&self, self.site.site.is_some().then_some(&lab));
        let starter =
            Stage::numbered(STARTER_STAGE).expect("the course has it").starter(self.language.language);
        let seed = format!("{}\n", seed::secret()?);
        let archive = autograder::archive(&self, &seed)?;
        files::create_folder(&students)?;
        create_private_folder(&secret)?;
        for (file, bytes) in [
            (&archive_file, &archive[..]),
            (&seed_file, seed.as_bytes()),
            (&handout_file, handout.as_bytes()),
            (&starter_file, starter.as_bytes()),
        ] {
            if !files::create_unless_there(file, bytes)? {
                return Err(already_there(file));
            }
        }

        if self.site.site.is_none() {
            warn(
                "without --site the handout has no links to the lab, and the one below is for this computer only",
            );
        }
        result!("For students:")?;
        result!("    {}: the task, the rules and the lessons", printable_path(&handout_file))?;
        result!("    {}: the starter", printable_path(&starter_file))?;
        result!("    {}", lab.practice)?;
        result!("Secret:")?;
        result!("    {}: the autograder, to upload to Gradescope", printable_path(&archive_file))?;
        result!(
            "    {}: the seed of the worlds that count, which is in the archive too",
            printable_path(&seed_file)
        )?;
        result!("To mark without Gradescope:")?;
        result!("    masmorra wumpus mark CLASS {} --seed-file SEED --out reports", self.mark_options())
    }

    /// The options of `mark` that give this assignment's grades, but for the seed.
    fn mark_options(&self) -> String {
        let Self { size, count, points, .. } = self;
        let target = self.target.map(|target| format!(" --target {target}")).unwrap_or_default();
        let language = self.language.language.tag();
        format!(
            "--rules classic --size {size} --count {count} --points {points}{target} --language {language}"
        )
    }
}

/// Links into the lab.
struct Lab {
    address: String,
    /// The lab with the practice worlds.
    practice: String,
}

impl Lab {
    fn new(site: &str, recipe: Recipe, args: &Args) -> Self {
        let address = format!("{}/lab/", site.trim_end_matches("index.html").trim_end_matches('/'));
        let recipe = recipe.to_string();
        let worlds = utf8_percent_encode(&recipe, NON_ALPHANUMERIC);
        Self {
            practice: format!("{address}#worlds={worlds}&seed={}&count={}", args.seed, args.count),
            address,
        }
    }

    fn stage(&self, stage: Stage) -> String {
        format!("{}#stage={}", self.address, stage.number())
    }
}

fn already_there(file: &Path) -> Failure {
    Failure::Usage(format!(
        "{} is there already, and is never overwritten; choose another folder",
        printable_path(file)
    ))
}

/// On Unix, other users of the computer cannot enter it.
fn create_private_folder(path: &Path) -> Result {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(|error| {
        Failure::Usage(format!("cannot make the folder {}: {}", printable_path(path), io_cause(&error)))
    })
}
