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
    /// The list before, which is kept for its memory.
    old_list: Vec<usize>,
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
        Self { layout, list: vec![first], old_list: Vec::new(), groups }
    }

    #[inline]
    pub fn list(&self) -> &[usize] {
        &self.list
    }

    #[inline]
    pub fn has_woken(&self, sector: usize) -> bool {
        self.groups[sector / GROUP].woken >> (sector % GROUP) & 1 == 1
    }

    /// Puts in place of each sector those of the nine around it that are `near`, which gives three bits for each row.
    #[inline]
    pub fn choose(&mut self, near: impl Fn(usize) -> [u64; 3]) {
        std::mem::swap(&mut self.list, &mut self.old_list);
        let (layout, groups) = (self.layout, &mut self.groups[..]);
        // Marking takes no branch, which matters since the outcomes would be as good as random.
        for &sector in &self.old_list {
            for (left, row) in layout.three_on_the_left(sector).into_iter().zip(near(sector)) {
                groups[left / GROUP].marked |= row << (left % GROUP);
            }
        }
        self.list.clear();
        let first_group = |sector: usize| layout.three_on_the_left(sector)[0] / GROUP;
        let last_group = |sector: usize| (layout.three_on_the_left(sector)[2] + 2) / GROUP;
        // The two ends of a corridor may be far apart, and all the groups between them are passed over.
        for cluster in self.old_list.chunk_by(|&one, &next| first_group(next) <= last_group(one)) {
            let (numbers, mut spilt) = (first_group(cluster[0])..last_group(cluster[cluster.len() - 1]) + 1, 0);
            for (number, group) in numbers.clone().zip(&mut groups[numbers]) {
                let awake = (group.marked | spilt) & group.on_map;
                (spilt, group.marked, group.woken) = (group.marked >> GROUP, 0, group.woken | awake);
                for offset in ones(awake) {
                    self.list.push(number * GROUP + offset);
                }
            }
        }
    }
}
