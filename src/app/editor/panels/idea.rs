//! The inspector's tab for what a level is about: its needs, its warnings, what is spare, and the other ways.

use bevy_egui::egui::{Response, Ui, vec2};

use super::idea_row::{IdeaRow, RowEnd};
use super::story_words as words;
use crate::app::editor::pasted_line::SetPastedLine;
use crate::app::editor::phone_page::PhonePage;
use crate::app::editor::scrubber::{Lines, ScrubTo, ScrubbedLine, Scrubber};
use crate::app::editor::spotlight::Spotlight;
use crate::app::editor::survey::Findings;
use crate::app::editor::trace::TracedWay;
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::Action;
use crate::design::{Approach, Spare, Story, Warning, Way, WayEnd, mechanisms};
use crate::level::{Cell, Details, Grid, MustUse, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::rules::{Line, Round};
use crate::text::{capitalised, sentence, t};

/// The room that "Waive" takes at the right of a row.
const BUTTON: f32 = 72.0;

/// The tab as it is being drawn.
struct IdeaTab<'a, 'w> {
    ui: &'a mut Ui,
    map: &'a Grid<Tile>,
    details: &'a mut Details,
    controls: &'a mut Controls<'w>,
    /// What has a row with a pin already.
    listed: Vec<MustUse>,
    /// The pins that a win can avoid.
    avoidable: Vec<MustUse>,
    hovered: Option<Spotlight>,
}

/// Gives what the mouse is over.
pub fn show(
    ui: &mut Ui,
    (map, details): (&Grid<Tile>, &mut Details),
    (lines, scrubber): (&Lines, &Scrubber),
    controls: &mut Controls,
) -> Option<Spotlight> {
    ui.spacing_mut().item_spacing.y = 3.0;
    let analysis = &lines.analysis;
    // For a frame after an edit, the story can be of the map before.
    let story = analysis.story.as_ref().filter(|story| story.level.map() == map);
    let warnings = analysis.findings.iter().flat_map(|findings| &findings.warnings);
    let avoidable = warnings.filter_map(|(warning, _)| warning.avoided()).collect();
    let mut tab = IdeaTab { ui, map, details, controls, avoidable, listed: Vec::new(), hovered: None };
    match story {
        Some(story) => {
            tab.needs(story);
            tab.spare(story);
        }
        None if analysis.story.is_some() || analysis.awaits_story() => {
            tab.heading(t!("story"));
            tab.remark("…");
            return None;
        }
        None => tab.wishes(),
    }
    tab.other_pins();
    if let Some(findings) = &analysis.findings {
        tab.warnings(findings);
    }
    tab.ways(lines, scrubber);
    tab.waivers();
    tab.hovered
}

/// What the board shows for a warning about these `cells`.
pub fn spotlight_of_warning((warning, cells): &(Warning, Vec<Cell>)) -> Spotlight {
    Spotlight { way: warning.avoided().map(Approach::Without), ..Spotlight::on(cells.clone()) }
}

pub fn spotlight_of_spare(spare: &Spare, map: &Grid<Tile>) -> Spotlight {
    match spare {
        Spare::Mechanism(thing, _) => {
            Spotlight { way: Some(Approach::Without(*thing)), ..Spotlight::on(thing.cells(map)) }
        }
        Spare::Ground(cells) | Spare::Walking(_, cells) => Spotlight::on(cells.clone()),
        Spare::NothingToDecide(turns) => Spotlight::on(turns.iter().map(|&(_, cell)| cell).collect()),
    }
}

impl IdeaTab<'_, '_> {
    fn heading(&mut self, title: &str) {
        self.ui.add_space(4.0);
        gui::section(self.ui, title);
    }

    fn remark(&mut self, words: &str) {
        self.ui.label(gui::text(words, 12.0, theme::MUTED));
    }

    fn row(&mut self, row: IdeaRow, spotlight: impl FnOnce() -> Spotlight) -> Response {
        let response = row.show(self.ui);
        if self.ui.rect_contains_pointer(response.rect) {
            self.hovered = Some(spotlight());
        }
        response
    }

    /// A row that a click pins, or unpins.
    fn pin_row(&mut self, thing: MustUse, words: String, spotlight: impl FnOnce() -> Spotlight) {
        let is_pinned = self.details.must_use.contains(&thing);
        let end = if is_pinned && self.avoidable.contains(&thing) { RowEnd::BrokenPin } else { RowEnd::Pin(is_pinned) };
        // Floor has hardly a picture.
        let icon =
            if thing.tile(self.map) == Tile::Floor { Sprite::IconRectangle } else { emblem(thing.tile(self.map)) };
        let response = self.row(IdeaRow::new(icon, words, end), spotlight);
        // The second click of a double click would take the pin out again.
        if response.clicked() && !response.double_clicked() {
            self.details.toggle_must_use(thing);
        }
        self.listed.push(thing);
    }

    fn named_pin_row(&mut self, thing: MustUse, words: String) {
        let map = self.map;
        self.pin_row(thing, words, || Spotlight::on(thing.cells(map)));
    }

    fn follow(&mut self, line: ScrubbedLine, mark: Round) {
        self.controls.write(line);
        self.controls.write(ScrubTo(mark));
        if Device::of(self.ui).is_phone {
            self.controls.write(PhonePage::Verdict);
        }
    }

    fn needs(&mut self, story: &Story) {
        self.heading(t!("story"));
        for (need, sentence) in story.agenda.iter().flat_map(|agenda| agenda.placed_sentences(&story.level)) {
            self.pin_row(MustUse::Cell(need.cell), sentence, || Spotlight {
                needs: vec![need],
                ..Spotlight::default()
            });
        }
        for &need in &story.other_needs {
            self.named_pin_row(need, words::other_need(self.map, need));
        }
        if self.listed.is_empty() {
            self.remark(t!("story-none"));
        } else if Device::of(self.ui).is_touch {
            self.remark(t!("story-how-touch"));
        } else if self.details.must_use.is_empty() {
            self.remark(t!("story-how"));
        } else {
            self.remark(t!("story-pinned"));
        }
    }

    /// While there is no win to tell of, the designer can still say what one should use.
    fn wishes(&mut self) {
        self.heading(t!("wishes"));
        for thing in mechanisms(self.map) {
            self.named_pin_row(thing, capitalised(words::thing(self.map, thing)));
        }
        self.remark(if Device::of(self.ui).is_touch { t!("wishes-how-touch") } else { t!("wishes-how") });
    }

    fn spare(&mut self, story: &Story) {
        if !story.spare.is_empty() {
            self.heading(t!("spare"));
        }
        for spare in &story.spare {
            let map = self.map;
            let (sentence, spotlight) = (words::spare(map, spare, story.par), || spotlight_of_spare(spare, map));
            let (icon, first_round) = match *spare {
                Spare::Mechanism(thing, _) => {
                    self.pin_row(thing, sentence, spotlight);
                    continue;
                }
                Spare::Ground(_) => (Sprite::IconSelect, None),
                Spare::NothingToDecide(ref turns) => (Sprite::IconPause, turns.first().map(|&(round, _)| round)),
                Spare::Walking([first, _], _) => (Sprite::RunnerA, Some(first)),
            };
            let end = if first_round.is_some() { RowEnd::Play(false) } else { RowEnd::Room(0.0) };
            if let (true, Some(round)) = (self.row(IdeaRow::new(icon, sentence, end), spotlight).clicked(), first_round)
            {
                self.follow(ScrubbedLine::Best, round);
            }
        }
    }

    fn other_pins(&mut self) {
        let others: Vec<_> =
            self.details.must_use.iter().copied().filter(|thing| !self.listed.contains(thing)).collect();
        if !others.is_empty() {
            self.heading(t!("other-pins"));
        }
        for thing in others {
            self.named_pin_row(thing, capitalised(words::thing(self.map, thing)));
        }
    }

    fn warnings(&mut self, findings: &Findings) {
        if !findings.warnings.is_empty() {
            self.heading(t!("warnings"));
        }
        for found @ &(warning, _) in &findings.warnings {
            let row = IdeaRow { icon: None, words: sentence(warning), colour: theme::AMBER, end: RowEnd::Room(BUTTON) };
            let room = self.row(row, || spotlight_of_warning(found)).rect.shrink2(vec2(4.0, 0.0));
            let (label, effect) = match warning {
                Warning::SolutionFails(_) | Warning::SolutionIsLate { .. } => {
                    (t!("remove-solution"), t!("waive-solution"))
                }
                Warning::Avoidable { .. } => (t!("unpin"), t!("waive-must-use")),
                _ => (t!("waive"), t!("waive-warning")),
            };
            let waive = gui::row_from_right(self.ui, room).add(Button::new(label).height(24.0));
            // After the first click of a double click, the next warning's button is under the mouse.
            if !waive.double_clicked() && waive.on_hover_text(effect).clicked() {
                warning.waive(self.details);
            }
        }
    }

    fn ways(&mut self, lines: &Lines, scrubber: &Scrubber) {
        self.heading(t!("ways"));
        let par = lines.analysis.verdict.and_then(Result::ok).flatten();
        if let Some(solution) = lines.analysis.findings.as_ref().and_then(|findings| findings.solution) {
            let (icon, words) = match solution {
                Ok(rounds) if Some(rounds) == par => (Sprite::Meeting, t!("solution-at-par", rounds)),
                Ok(rounds) => (Sprite::Meeting, t!("solution-over-par", rounds)),
                Err(_) => (Sprite::Ghost, t!("solution-fails").into()),
            };
            let end = RowEnd::Play(scrubber.followed == ScrubbedLine::Intended);
            if self.row(IdeaRow::new(icon, words, end), Spotlight::default).clicked() {
                self.follow(ScrubbedLine::Intended, 0);
            }
        }
        for traced in lines.ways() {
            self.way(traced, scrubber);
            if traced.way.approach == Approach::Pasted {
                self.pasted_line_buttons(&traced.way);
            }
        }
        if self.details.solution.trim().is_empty() {
            self.remark(t!("solution-how"));
        }
        let paste = self.controls.label_with_key(Action::Paste);
        self.remark(&t!("ways-how", paste));
    }

    fn way(&mut self, traced: &TracedWay, scrubber: &Scrubber) {
        let (approach, map) = (traced.way.approach, self.map);
        let icon = if matches!(traced.way.end, WayEnd::Wins(_)) { Sprite::Meeting } else { Sprite::Ghost };
        let end = RowEnd::Play(scrubber.followed == ScrubbedLine::Other(approach));
        let spotlight = || match approach {
            Approach::Without(thing) => Spotlight { way: Some(approach), ..Spotlight::on(thing.cells(map)) },
            Approach::Reordered(needs) => Spotlight { way: Some(approach), needs: needs.into(), cells: Vec::new() },
            _ => Spotlight { way: Some(approach), ..Spotlight::default() },
        };
        if self.row(IdeaRow::new(icon, words::way(traced), end), spotlight).clicked() {
            self.follow(ScrubbedLine::Other(approach), 0);
        }
    }

    fn pasted_line_buttons(&mut self, way: &Way) {
        gui::flow(self.ui, |ui| {
            let keep = Button::new(t!("keep-pasted")).height(24.0);
            if matches!(way.end, WayEnd::Wins(_)) && keep.clicked(ui) {
                self.details.solution = Line::won(way.moves.clone()).to_string();
            }
            if Button::new(t!("forget-pasted")).height(24.0).clicked(ui) {
                self.controls.write(SetPastedLine(None));
                self.controls.write(ScrubbedLine::Best);
            }
        });
    }

    fn waivers(&mut self) {
        if !self.details.allow.is_empty() {
            self.heading(t!("allow"));
        }
        for waiver in self.details.allow.clone() {
            if gui::tick_box(self.ui, &mut true, &words::waiver(waiver)).changed() {
                self.details.allow.remove(&waiver);
            }
        }
    }
}
