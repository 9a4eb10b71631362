//! The grades as a file that a course's web site imports.

use std::collections::BTreeSet;
use std::io::{self, Write};

use masmorra_core::text::printable;
use masmorra_submission::Service;

use crate::mark::Mark;
use crate::ranking::Ranking;
use crate::spreadsheet::{self, escape_formula};

/// The names that a gradebook's file may have.
pub const GRADEBOOK_FILES: [&str; 3] = ["canvas.csv", "moodle.csv", "blackboard.csv"];

/// The grades of the students who came from one service.
pub struct Gradebook<'a> {
    service: Service,
    ranking: &'a Ranking<'a>,
    points: u32,
}

impl<'a> Gradebook<'a> {
    /// One for each service that students came from, if the ranking has grades.
    pub fn all(ranking: &'a Ranking) -> Vec<Self> {
        let Some(grading) = ranking.grading else { return Vec::new() };
        let services: BTreeSet<Service> = ranking.students().filter_map(|mark| mark.work.gradebook).collect();
        services.into_iter().map(|service| Self { service, ranking, points: grading.points }).collect()
    }

    /// The name of its file beside the pages.
    pub fn file_name(&self) -> &'static str {
        let [canvas, moodle, blackboard] = GRADEBOOK_FILES;
        match self.service {
            Service::Canvas => canvas,
            Service::Moodle => moodle,
            Service::Blackboard => blackboard,
        }
    }

    /// Writes the file. `assignment` is the title of the gradebook's column, for the services that ask for one.
    pub fn write(&self, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
        let assignment = escape_formula(printable(assignment));
        match self.service {
            Service::Canvas => self.write_canvas(&assignment, out),
            Service::Moodle => self.write_moodle(out),
            Service::Blackboard => self.write_blackboard(&assignment, out),
        }
    }

    /// Canvas wants the student's columns up to `Section`. It takes any later one for an assignment, unless that is
    /// marked as read only.
    fn write_canvas(&self, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = spreadsheet::writer(out);
        csv.write_record(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment, "Late"])?;
        csv.write_record(["Points Possible", "", "", "", "", &self.points.to_string(), "(read only)"])?;
        for GradeRow { mark, name, id, grade } in self.rows() {
            csv.write_record([&name, &id, "", "", "", &grade, mark.lateness_text()])?;
        }
        csv.flush()
    }

    /// Moodle's grading worksheet needs the column of dates. With none in it, a grade that is already there is only
    /// replaced if the teacher allows that.
    fn write_moodle(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = spreadsheet::writer(out);
        csv.write_record(["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"])?;
        for GradeRow { name, id, grade, .. } in self.rows() {
            csv.write_record([&format!("Participant {id}"), &name, &grade, &self.points.to_string(), ""])?;
        }
        csv.flush()
    }

    /// Blackboard wants every field in quotes, and makes a column of its own of any that it does not know.
    fn write_blackboard(&self, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
        let mut csv = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(out);
        csv.write_record(["Username", assignment])?;
        for GradeRow { id, grade, .. } in self.rows() {
            csv.write_record([id, grade])?;
        }
        csv.flush()
    }

    /// A student with no grade has no row, since an empty cell would erase one that the teacher gave.
    fn rows(&self) -> impl Iterator<Item = GradeRow<'a>> {
        let students = self.ranking.students().filter(|mark| mark.work.gradebook == Some(self.service));
        students.filter_map(|mark| {
            Some(GradeRow {
                mark,
                name: escape_formula(printable(&mark.report.name)),
                id: escape_formula(printable(mark.work.id.as_ref()?)),
                grade: self.ranking.grade(mark)?.to_string(),
            })
        })
    }
}

struct GradeRow<'a> {
    mark: &'a Mark,
    name: String,
    id: String,
    grade: String,
}
