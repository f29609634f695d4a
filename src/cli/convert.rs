//! `convert`: a level in another format, or a folder as one file.

use std::io::Write;
use std::path::PathBuf;

use super::outcome::{Answer, Failure, Outcome, shown, stdout, warn};
use super::source::{LevelArgs, Reading, extension, named, open, read_folder};
use crate::format::{
    Case, Cause, Folder, MANIFEST, MOST_LEVELS_IN_A_FILE, ReadError, has_comments, keeps_contest_promise,
    pack_with_comments, read_text, save_atomically, to_contest, to_pack, to_ron, with_comments,
};
use crate::level::{Details, Draft, PackDetails};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: LevelArgs,
    /// The file to write, ending in .ron or .in; `-` prints RON
    out: PathBuf,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let Self { source, out, force } = &self;
        if out == "-" {
            write!(stdout(), "{}", as_ron(source)?)?;
            return Ok(Answer::Yes);
        }
        if !force && out.symlink_metadata().is_ok() {
            return Err(Failure::new(format_args!("{} exists; `--force` overwrites it", out.display())));
        }
        let text = match extension(out).as_str() {
            "ron" => as_ron(source)?,
            "in" => as_contest(source)?,
            _ => return Err(Failure::new(format_args!("{} should end in .ron or .in", out.display()))),
        };
        save_atomically(out, text.as_bytes()).map_err(|error| Failure::writing(out, error))?;
        Ok(Answer::Yes)
    }
}

fn as_ron(source: &LevelArgs) -> Outcome<String> {
    let LevelArgs { path, reading } = source;
    if let Some(folder) = Folder::meant_by(path) {
        return folder_as_ron(&read_folder(folder)?, *reading);
    }
    let cases = reading.open(path)?;
    let whole_pack = if reading.case.is_none() { cases.pack().cloned() } else { None };
    match whole_pack {
        None => Ok(level_text(&named(reading.one_of(cases, path)?, path))),
        Some(pack) => {
            let levels = cases.collect::<Result<Vec<_>, _>>().map_err(|error| Failure::reading(path, &error))?;
            Ok(pack_text(&pack.details, &pack.without_levels(), &levels))
        }
    }
}

fn folder_as_ron(folder: &Folder, reading: Reading) -> Outcome<String> {
    let mut levels = Vec::new();
    for file in &folder.levels {
        let cases = reading.open(file)?;
        if cases.pack().is_some() && reading.case.is_none() {
            warn(format_args!(
                "{} is a pack: its levels are kept, but not its own name, words or comments",
                shown(file)
            ));
        }
        for case in cases {
            levels.push(case.map_err(|error| Failure::reading(file, &error))?.named_after(file));
        }
    }
    if let Some(wanted) = reading.case.map(|wanted| wanted as usize) {
        let missing = || Failure::reading(&folder.path, &Cause::NoSuchCase { wanted, last: levels.len() }.into());
        return levels.get(wanted - 1).map(level_text).ok_or_else(missing);
    }
    if levels.len() > MOST_LEVELS_IN_A_FILE {
        return Err(Failure::new(format_args!("a pack in one file holds at most {MOST_LEVELS_IN_A_FILE} levels")));
    }
    name_what_is_left_out(folder);
    Ok(pack_text(&folder.named_details(), &manifest_text(folder)?, &levels))
}

fn name_what_is_left_out(folder: &Folder) {
    for path in &folder.folders {
        warn(format_args!("{} is left out: a pack holds no folders", shown(path)));
    }
    for path in &folder.passed_over {
        warn(format_args!(
            "{} is left out: only .ron and .in files are taken; if it is a level, convert it first",
            shown(path)
        ));
    }
}

fn manifest_text(folder: &Folder) -> Outcome<String> {
    if folder.details.is_none() {
        return Ok(String::new());
    }
    let path = folder.path.join(MANIFEST);
    open(&path).map_err(ReadError::from).and_then(read_text).map_err(|error| Failure::reading(&path, &error))
}

fn level_text(level: &Case) -> String {
    with_comments(&to_ron(&level.draft), level.ron())
}

/// `old` is the text that the pack's own comments are in.
fn pack_text(details: &PackDetails, old: &str, levels: &[Case]) -> String {
    let drafts: Vec<Draft> = levels.iter().map(|level| level.draft.clone()).collect();
    pack_with_comments(&to_pack(details, &drafts), old, levels.iter().map(Case::ron))
}

fn as_contest(source: &LevelArgs) -> Outcome<String> {
    if Folder::meant_by(&source.path).is_some() {
        return Err(Failure::new("a contest file cannot hold a pack: convert one of its levels, or write a .ron"));
    }
    let case = source.case()?;
    let is_commented = has_comments(case.ron());
    let level = case.into_level().map_err(|error| Failure::reading(&source.path, &error))?;
    let text = to_contest(&level).map_err(Failure::new)?;
    if is_commented || *level.details() != (Details { name: level.details().name.clone(), ..Details::default() }) {
        warn("a contest file holds only the map: the name, author, note, play_as, comments and the like are left out");
    }
    if !keeps_contest_promise(&level) {
        warn("the contest promises two ghosts and sides of 2 to 799, so its programs may get this maze wrong");
    }
    Ok(text)
}
