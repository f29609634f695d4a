//! The sectors that a wave works on.

use super::sectors::Sectors;
use crate::level::ones;

/// So many sectors share a word of marks. That leaves it room for marks that begin in it and spill over.
const GROUP: usize = 32;

/// The sectors in which a wave's next few steps may reach something new.
pub struct Awake {
    layout: Sectors,
    /// In reading order.
    list: Vec<usize>,
    groups: Vec<Group>,
}

/// Sets of sectors, with a bit for each.
#[derive(Clone, Copy, Default)]
struct Group {
    on_map: u64,
    /// Empty between two choices.
    marked: u64,
    /// Those that are awake, or have been.
    woken: u64,
}

impl Awake {
    pub fn new(layout: Sectors, first: usize) -> Self {
        let mut groups = vec![Group::default(); layout.count().div_ceil(GROUP)];
        layout.on_map().for_each(|sector| groups[sector / GROUP].on_map |= 1 << (sector % GROUP));
        groups[first / GROUP].woken = 1 << (first % GROUP);
        Self { layout, list: vec![first], groups }
    }

    #[inline]
    pub fn list(&self) -> &[usize] {
        &self.list
    }

    /// Sectors that both have woken, with all those among them that are awake here.
    #[inline]
    pub fn shared_with(&self, other: &Self) -> impl Iterator<Item = usize> {
        let ends = self.list.first().zip(self.list.last());
        let numbers = ends.map_or(0..0, |(first, last)| first / GROUP..last / GROUP + 1);
        let pairs = self.groups[numbers.clone()].iter().zip(&other.groups[numbers.clone()]);
        numbers.zip(pairs).flat_map(|(number, (ours, theirs))| {
            ones(ours.woken & theirs.woken).map(move |offset| number * GROUP + offset)
        })
    }

    /// Puts in place of each sector those of the nine around it that are `near`, which gives three bits for each row.
    #[inline]
    pub fn choose(&mut self, near: impl Fn(usize) -> [u64; 3]) {
        let (Some(&first), Some(&last)) = (self.list.first(), self.list.last()) else { return };
        let (layout, groups) = (self.layout, &mut self.groups[..]);
        // Marking takes no branch, which matters since the outcomes would be as good as random.
        for &sector in &self.list {
            for (left, row) in layout.three_on_the_left(sector).into_iter().zip(near(sector)) {
                groups[left / GROUP].marked |= row << (left % GROUP);
            }
        }
        self.list.clear();
        let mut spilt = 0;
        for number in layout.three_on_the_left(first)[0] / GROUP..(layout.three_on_the_left(last)[2] + 2) / GROUP + 1 {
            let group = &mut groups[number];
            let awake = (group.marked | spilt) & group.on_map;
            (spilt, group.marked, group.woken) = (group.marked >> GROUP, 0, group.woken | awake);
            for offset in ones(awake) {
                self.list.push(number * GROUP + offset);
            }
        }
    }
}
