//! The names that a course's web site gives to students' files in its download of a whole class.

/// A web site on which students hand in their work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Service {
    Canvas,
    Moodle,
    Blackboard,
}

/// What the name of a file or folder in a download tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedName {
    /// The service that gives such names.
    pub service: Service,
    /// The student's or the group's name, which two may share. Blackboard puts the assignment's title before it.
    pub student: String,
    /// The service's number for the student, or Canvas's code for an anonymous one.
    pub id: Option<String>,
    /// Whether the service hides who the student is, and takes no grades by that id.
    pub is_anonymous: bool,
    /// Whether the work was late. Only Canvas tells.
    pub is_late: Option<bool>,
    /// A number that is greater for a later upload: Canvas's for the file, or Blackboard's time. It is 0 where there
    /// is none.
    pub upload: u64,
    /// The file's name without what the service put before it. It is empty for Moodle's folders and for
    /// Blackboard's receipts.
    pub file: String,
}

impl ExportedName {
    /// The ways to read a name, with the likeliest first. There are two for a name of Canvas's such as
    /// `team_1_4823_90216_MyAI.py`, where the number may end the group's name or begin the file's.
    pub fn readings(name: &str) -> Vec<Self> {
        match moodle(name).or_else(|| blackboard(name)) {
            Some(reading) => vec![reading],
            None => canvas(name),
        }
    }

    /// The name that the student gave the file. Canvas makes `MyAI-1.py` of a second `MyAI.py`.
    pub fn original_file(&self) -> String {
        let (stem, extension) = self.file.split_at(self.file.rfind('.').unwrap_or(self.file.len()));
        match stem.rsplit_once('-') {
            Some((stem, number)) if self.service == Service::Canvas && !stem.is_empty() && is_id(number) => {
                format!("{stem}{extension}")
            }
            _ => self.file.clone(),
        }
    }

    fn new(service: Service, student: &str, file: &str) -> Self {
        let student = student.to_owned();
        Self {
            service,
            student,
            id: None,
            is_anonymous: false,
            is_late: None,
            upload: 0,
            file: file.to_owned(),
        }
    }
}

/// `Ana Silva_123_assignsubmission_file`, which older versions end with `_`, and the flat layout with `_FILE`. Only the
/// student's name is ever translated. A group has its own number, and the default group none.
fn moodle(name: &str) -> Option<ExportedName> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (_plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_id(id));
    let student = numbered.map_or(owner, |(student, _)| student);
    let id = numbered.map(|(_, id)| id.to_owned());
    (!student.is_empty()).then(|| ExportedName { id, ..ExportedName::new(Service::Moodle, student, file) })
}

/// `TITLE_USER_attempt_2027-03-01-23-59-00_FILE`, or with `.txt` after the time for the attempt's receipt. Any word is
/// taken for `attempt`, in case a site translates it.
fn blackboard(name: &str) -> Option<ExportedName> {
    const TIME: &str = "0000-00-00-00-00-00";

    name.match_indices('_').find_map(|(index, _)| {
        let (time, rest) = name[index + 1..].split_at_checked(TIME.len())?;
        if time.replace(|letter: char| letter.is_ascii_digit(), "0") != TIME {
            return None;
        }
        let file = if rest == ".txt" { "" } else { rest.strip_prefix('_')? };
        let (student, _attempt) = name[..index].rsplit_once('_')?;
        let upload = time.replace('-', "").parse().ok()?;
        student
            .contains('_')
            .then(|| ExportedName { upload, ..ExportedName::new(Service::Blackboard, student, file) })
    })
}

/// `NAME[_LATE]_USER_NUMBER_FILE`, or `[LATE_]anon_CODE_NUMBER_FILE`. A text entry or a link has no number.
fn canvas(name: &str) -> Vec<ExportedName> {
    const ANONYMOUS_ID_LENGTH: usize = 5;
    /// A number of more digits is rarely the end of a group's name.
    const MAX_GROUP_DIGITS: usize = 2;

    let parts: Vec<&str> = name.split('_').collect();
    let read = |index: usize| {
        let (owner, rest) = parts.split_at(index);
        let (id, rest) = rest.split_first()?;
        let (upload, file) = match rest {
            [page @ ("text.html" | "link.html" | "comments.html")] => (0, (*page).to_owned()),
            [number, file @ ..] if is_id(number) => (number.parse().ok()?, file.join("_")),
            _ => return None,
        };
        let is_anonymous = matches!(owner, ["anon"] | ["LATE", "anon"]) && id.len() == ANONYMOUS_ID_LENGTH;
        let (student, is_late) = match owner {
            _ if is_anonymous => (format!("anon_{id}"), owner[0] == "LATE"),
            [student @ .., "LATE" | "late"] => (student.join("_"), true),
            student => (student.join("_"), false),
        };
        let is_whole = !student.is_empty() && !file.is_empty() && (is_anonymous || is_id(id));
        is_whole.then(|| ExportedName {
            id: Some((*id).to_owned()),
            is_anonymous,
            is_late: Some(is_late),
            upload,
            ..ExportedName::new(Service::Canvas, &student, &file)
        })
    };
    let Some((index, first)) = (1..parts.len()).find_map(|index| Some((index, read(index)?))) else {
        return Vec::new();
    };
    let may_end_in_number = first.is_late == Some(false) && !first.is_anonymous;
    match read(index + 1) {
        Some(second) if may_end_in_number && parts[index].len() <= MAX_GROUP_DIGITS => vec![second, first],
        Some(second) if may_end_in_number => vec![first, second],
        _ => vec![first],
    }
}

/// Whether the text is a number as a database gives it. That of `lab_01` is not.
fn is_id(text: &str) -> bool {
    !text.is_empty() && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text file that Blackboard adds to each attempt. Its headings are in the course's language, so only their
/// places are read.
#[derive(Debug, Default)]
pub struct Receipt<'a> {
    /// The student's or the group's name.
    pub student: Option<&'a str>,
    /// The student's user name.
    pub user: Option<&'a str>,
    /// The value of each line that has a heading.
    values: Vec<&'a str>,
}

impl<'a> Receipt<'a> {
    /// Reads one that begins like `Name: Ana Silva (asilva)`.
    pub fn parse(text: &'a str) -> Self {
        let values: Vec<&str> =
            text.lines().filter_map(|line| Some(line.split_once([':', '：'])?.1.trim())).collect();
        let Some(&owner) = values.first() else { return Self::default() };
        let with_user = owner.strip_suffix(')').and_then(|owner| owner.rsplit_once('('));
        let student = with_user.map_or(owner, |(student, _)| student.trim());
        Self {
            student: (!student.is_empty()).then_some(student),
            user: with_user.map(|(_, user)| user),
            values,
        }
    }

    /// The name that the student gave to the file that has this name in the download. Blackboard changes a name that
    /// has unusual characters.
    pub fn original_file(&self, exported: &str) -> Option<&'a str> {
        let original = self.values.windows(2).rfind(|pair| pair[1] == exported)?[0];
        let is_plain_name =
            !original.trim_matches('.').is_empty() && !original.contains(['/', '\\', ':', '\0']);
        is_plain_name.then_some(original)
    }
}
