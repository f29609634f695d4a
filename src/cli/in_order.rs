//! Working through a stream in parallel, in bounded memory, with results in the stream's order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

/// Each worker holds one batch of mazes, so this bounds memory however many cores there are.
const MOST_WORKERS: usize = 8;

/// Cases are handed out in batches of about this many cells, so that tiny ones do not spend their time queueing.
const BATCH_CELLS: usize = 32 * 1024;

/// Passes `work(item)` for each of `items` to `emit`, until that breaks. `cells` weighs an item.
pub fn in_order<T, U: Send, B: Send>(
    items: impl Iterator<Item = T> + Send,
    cells: impl Fn(&T) -> usize + Sync,
    work: impl Fn(T) -> U + Sync,
    emit: impl FnMut(U) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let source = Mutex::new((items.fuse(), 0));
    let sink = Mutex::new(Sink { emit, waiting: BTreeMap::new(), due: 0, flow: ControlFlow::Continue(()) });
    let take_batch = || {
        let (items, number) = &mut *source.lock().ok()?;
        let (mut batch, mut weight) = (Vec::new(), 0);
        while weight < BATCH_CELLS
            && let Some(item) = items.next()
        {
            weight += cells(&item).max(64);
            batch.push(item);
        }
        *number += 1;
        (!batch.is_empty()).then_some((*number - 1, batch))
    };
    let worker = || {
        while let Some((number, batch)) = take_batch() {
            let results = batch.into_iter().map(&work).collect();
            if !sink.lock().is_ok_and(|mut sink| sink.accept(number, results)) {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS) {
            scope.spawn(worker);
        }
        worker();
    });
    sink.into_inner().unwrap_or_else(PoisonError::into_inner).flow
}

struct Sink<E, U, B> {
    emit: E,
    /// Batches that were finished before their turn.
    waiting: BTreeMap<usize, Vec<U>>,
    due: usize,
    flow: ControlFlow<B>,
}

impl<E: FnMut(U) -> ControlFlow<B>, U, B> Sink<E, U, B> {
    /// Says whether more is wanted.
    fn accept(&mut self, number: usize, results: Vec<U>) -> bool {
        self.waiting.insert(number, results);
        while self.flow.is_continue()
            && let Some(results) = self.waiting.remove(&self.due)
        {
            self.flow = results.into_iter().try_for_each(&mut self.emit);
            self.due += 1;
        }
        self.flow.is_continue()
    }
}
