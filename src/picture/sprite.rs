//! The game's art, shipped as SVG and drawn at whatever size is needed.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::shipped::{self, Files, Shipped};

/// The SVG of each sprite, in the order of [`Sprite::ALL`].
pub static SPRITES: Shipped<Vec<&str>> = Shipped::new(shipped::SPRITES, find_all);

macro_rules! sprites {
    ($($variant:ident $file:literal),* $(,)?) => {
        /// One picture in `assets/sprites/`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sprite { $($variant),* }

        impl Sprite {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn file(self) -> &'static str {
                match self { $(Self::$variant => concat!($file, ".svg")),* }
            }
        }
    };
}

sprites! {
    Floor1 "floor-1", Floor2 "floor-2", Grass "decor-grass", Bloom "decor-bloom", Salt "salt", Crawlspace "crawlspace",
    Wall "wall", WallH "wall-h", WallV "wall-v", WallInner "wall-inner", WallSolid "wall-solid",
    Flags1 "flags-1", Flags2 "flags-2", Moss "decor-moss", Peat1 "peat-1", Peat2 "peat-2", Bulrush "decor-bulrush",
    Stone "stone", StoneH "stone-h", StoneV "stone-v", StoneInner "stone-inner", StoneSolid "stone-solid",
    Reeds "reeds", ReedsH "reeds-h", ReedsV "reeds-v", ReedsInner "reeds-inner", ReedsSolid "reeds-solid",
    Water "water", WaterH "water-h", WaterV "water-v", WaterInner "water-inner", WaterSolid "water-solid",
    Plate1 "plate-1", Door1Closed "door-1-closed", Door1Open "door-1-open",
    Plate2 "plate-2", Door2Closed "door-2-closed", Door2Open "door-2-open",
    Plate3 "plate-3", Door3Closed "door-3-closed", Door3Open "door-3-open",
    Lamp "lamp", LampLit "lamp-lit", Plank "plank", PlankFallen "plank-fallen", Splash "splash",
    Sack "sack", SackFrost "sack-frost", SackSunk "sack-sunk",
    Haunt "haunt", HauntEdge "haunt-edge", Threat "threat",
    Contour "contour", ContourBend "contour-bend", ContourEnd "contour-end", GhostsWay "ghosts-way",
    RunnerA "runner-a", WalkerB "walker-b", Ghost "ghost", Meeting "meeting", Glow "glow",
    ReachableRim "reachable-rim", Passable "passable",
    Reachable "reachable", Fatal "reachable-fatal", ReachA "reach-a", ReachB "reach-b",
    PlanArrow "plan-arrow", Cursor "cursor",
    Solid "solid", Disc "disc", Moon "decor-moon", Pine "decor-pine", Star "star", StarEmpty "star-empty",
    IconBack "icon-back", IconBrush "icon-brush", IconCheck "icon-check", IconCalendar "icon-calendar",
    IconEyedropper "icon-eyedropper",
    IconFill "icon-fill", IconHint "icon-hint", IconImport "icon-import", IconLine "icon-line", IconLock "icon-lock",
    IconMore "icon-more", IconPack "icon-pack", IconPause "icon-pause", IconPin "icon-pin",
    IconPlay "icon-play", IconPlus "icon-plus", IconRectangle "icon-rectangle", IconRedo "icon-redo",
    IconRestart "icon-restart", IconSelect "icon-select", IconUndo "icon-undo",
}

fn parse(svg: &str) -> Result<Tree, resvg::usvg::Error> {
    Tree::from_str(svg, &Options::default(), &Resolvers::default())
}

fn find_all(files: Files) -> Result<Vec<&'static str>, String> {
    let find = |sprite: &Sprite| {
        let file = sprite.file();
        let &(_, svg) =
            files.iter().find(|&&(path, _)| path == file).ok_or_else(|| format!("{file}: it is missing"))?;
        // Otherwise the tests have drawn them all, and parsing them here would only delay the start.
        if cfg!(feature = "dev") {
            parse(svg).map_err(|error| format!("{file}: {error}"))?;
        }
        Ok(svg)
    };
    Sprite::ALL.iter().map(find).collect()
}

impl Sprite {
    /// The sprite as a square of `side` pixels, with premultiplied alpha.
    pub fn rasterise(self, side: u32) -> Pixmap {
        let tree = parse(SPRITES.get()[self as usize]).expect("the shipped sprites are valid SVG");
        let mut pixmap = Pixmap::new(side.max(1), side.max(1)).expect("a sprite is never too large for a pixmap");
        let scale = pixmap.width() as f32 / tree.size().width();
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_draws_something() {
        for sprite in Sprite::ALL {
            assert!(sprite.rasterise(16).pixels().iter().any(|pixel| pixel.alpha() > 0), "{sprite:?}");
        }
    }
}
