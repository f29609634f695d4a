//! Positions drawn in text.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::level::{Cell, Person, Tile};
use crate::rules::{Phase, Position, Puzzle};
use crate::solver::Solution;

const HAUNT: Ansi256Color = Ansi256Color(54);

/// Draws the start, and then the end of each round under its moves.
pub fn write_rounds(out: &mut impl Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let lamp = if puzzle.level().has(Tile::Lamp) { "! is a lit lamp, " } else { "" };
    writeln!(out, "Start (* is haunted ground, % is haunted wall, {lamp}@ is the meeting)")?;
    write_board(out, puzzle, puzzle.start())?;
    let positions: Vec<Position> = puzzle.positions(puzzle.start(), &solution.moves).collect();
    let ends = positions.chunk_by(|one, next| one.round == next.round).filter_map(<[_]>::last);
    for (&position, moves) in ends.zip(solution.line().to_string().split(' ')) {
        writeln!(out, "\nRound {}: {moves}", position.round)?;
        write_board(out, puzzle, position)?;
    }
    writeln!(out, "\nA and B meet in round {}, at {}.", solution.round, solution.meeting)
}

fn write_board(out: &mut impl Write, puzzle: &Puzzle, position: Position) -> io::Result<()> {
    let size = puzzle.level().size();
    for row in 0..size.rows {
        let cells: Vec<(char, Style)> = (0..size.cols).map(|col| look(puzzle, position, Cell::new(row, col))).collect();
        for run in cells.chunk_by(|one, next| one.1 == next.1) {
            let (glyphs, style) = (run.iter().map(|&(glyph, _)| glyph).collect::<String>(), run[0].1);
            write!(out, "{style}{glyphs}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn look(puzzle: &Puzzle, position: Position, cell: Cell) -> (char, Style) {
    let (ground, ground_glyph) = match puzzle.level().tile_after(cell, position.changes) {
        Tile::Lamp if puzzle.is_changed(cell, position) => (Tile::Lamp, '!'),
        Tile::StartA | Tile::StartB => (Tile::Floor, Tile::Floor.glyph()),
        ground => (ground, ground.glyph()),
    };
    let (tile, glyph) = match Person::BOTH.into_iter().find(|&who| position.cell(who) == cell) {
        Some(_) if position.phase == Phase::Met => return ('@', AnsiColor::BrightRed.on_default().bold()),
        Some(who) => (Tile::start_of(who), Tile::start_of(who).glyph()),
        None => (ground, ground_glyph),
    };
    let style = match tile {
        Tile::Floor => AnsiColor::BrightBlack.on_default(),
        Tile::Wall | Tile::Crawlspace => AnsiColor::Green.on_default(),
        Tile::Water => AnsiColor::BrightBlue.on_default(),
        Tile::StartA => AnsiColor::BrightYellow.on_default().bold(),
        Tile::StartB => AnsiColor::BrightCyan.on_default().bold(),
        Tile::Salt | Tile::Sack | Tile::Ghost => Style::new().bold(),
        Tile::Lamp | Tile::Plank => AnsiColor::Yellow.on_default(),
        Tile::Plate1 | Tile::Plate2 | Tile::Plate3 | Tile::Door1 | Tile::Door2 | Tile::Door3 => {
            AnsiColor::BrightMagenta.on_default()
        }
    };
    match (puzzle.haunt(position.changes).covers(cell, position.haunted_round()), tile) {
        (false, _) => (glyph, style),
        (true, Tile::Floor) => ('*', AnsiColor::BrightMagenta.on(HAUNT)),
        (true, _) => (if tile == Tile::Wall { '%' } else { glyph }, style.bg_color(Some(HAUNT.into()))),
    }
}
