//! `convert`: a level in another format, or a folder as one file.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::outcome::{Answer, Failure, Outcome, stdout, warn};
use super::source::{LevelArgs, Reading, extension, read_folder};
use crate::format::{
    Cause, Folder, MOST_LEVELS_IN_A_FILE, keeps_contest_promise, save_atomically, to_contest, to_pack, to_ron,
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
        let (details, levels) = gather(folder, *reading)?;
        return match reading.case.map(|wanted| wanted as usize) {
            None if levels.len() > MOST_LEVELS_IN_A_FILE => {
                Err(Failure::new(format_args!("a pack in one file holds at most {MOST_LEVELS_IN_A_FILE} levels")))
            }
            None => Ok(to_pack(&details, &levels)),
            Some(wanted) => levels
                .get(wanted - 1)
                .map(to_ron)
                .ok_or_else(|| Failure::reading(path, &Cause::NoSuchCase { wanted, last: levels.len() }.into())),
        };
    }
    let cases = reading.open(path)?;
    let whole_pack = if reading.case.is_none() { cases.pack() } else { None };
    match whole_pack.map(|pack| pack.details.clone()) {
        None => Ok(to_ron(&reading.one_of(cases, path)?.named_after(path).draft)),
        Some(details) => {
            let levels: Result<Vec<Draft>, _> = cases.map(|case| case.map(|case| case.draft)).collect();
            Ok(to_pack(&details, &levels.map_err(|error| Failure::reading(path, &error))?))
        }
    }
}

/// Every level of a folder, in its order.
fn gather(path: &Path, reading: Reading) -> Outcome<(PackDetails, Vec<Draft>)> {
    let folder = read_folder(path)?;
    let mut levels = Vec::new();
    for file in &folder.levels {
        for case in reading.open(file)? {
            levels.push(case.map_err(|error| Failure::reading(file, &error))?.named_after(file).draft);
        }
    }
    Ok((folder.named_details(), levels))
}

fn as_contest(source: &LevelArgs) -> Outcome<String> {
    if Folder::meant_by(&source.path).is_some() {
        return Err(Failure::new("a contest file cannot hold a pack: convert one of its levels, or write a .ron"));
    }
    let level = source.level()?;
    let text = to_contest(&level).map_err(Failure::new)?;
    if *level.details() != (Details { name: level.details().name.clone(), ..Details::default() }) {
        warn("a contest file holds only the map: the name, author, note, play_as and the like are left out");
    }
    if !keeps_contest_promise(&level) {
        warn("the contest promises two ghosts and sides of 2 to 799, so its programs may get this maze wrong");
    }
    Ok(text)
}
