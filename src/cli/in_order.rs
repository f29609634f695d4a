//! Working through a stream in parallel, in bounded memory, with results in the stream's order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

/// Each worker holds one batch of mazes, so this bounds memory however many cores there are.
const MOST_WORKERS: usize = 8;

/// Cases are handed out in batches of about this many cells, so that tiny ones do not spend their time queueing.
const BATCH_CELLS: usize = 64 * 1024;

/// The workers wait for each other after this many batches, so that results cannot pile up behind one slow case.
const BATCHES_A_ROUND: usize = 64;

/// Passes `work(item)` for each of `items` to `emit`, until that breaks. `cells` weighs an item.
pub fn in_order<T, U: Send, B: Send>(
    items: impl Iterator<Item = T> + Send,
    cells: impl Fn(&T) -> usize + Sync,
    work: impl Fn(T) -> U + Sync,
    emit: impl FnMut(U) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let source = Mutex::new((items.fuse(), 0));
    let sink = Mutex::new(Sink { emit, waiting: BTreeMap::new(), due: 0, flow: ControlFlow::Continue(()) });
    let take_batch = |end: usize| {
        let (items, number) = &mut *source.lock().ok()?;
        let (mut batch, mut weight) = (Vec::new(), 0);
        while *number < end
            && weight < BATCH_CELLS
            && let Some(item) = items.next()
        {
            weight += cells(&item).max(64);
            batch.push(item);
        }
        if batch.is_empty() {
            return None;
        }
        *number += 1;
        Some((*number - 1, batch))
    };
    let worker = |end: usize| {
        while let Some((number, batch)) = take_batch(end) {
            let results = batch.into_iter().map(&work).collect();
            if !sink.lock().is_ok_and(|mut sink| sink.accept(number, results)) {
                break;
            }
        }
    };
    let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    for end in (BATCHES_A_ROUND..).step_by(BATCHES_A_ROUND) {
        std::thread::scope(|scope| {
            for _ in 1..workers {
                scope.spawn(|| worker(end));
            }
            worker(end);
        });
        if !sink.lock().is_ok_and(|sink| sink.due == end && sink.flow.is_continue()) {
            break;
        }
    }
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_wait_behind_a_slow_one() {
        for count in [0, 1, BATCHES_A_ROUND, 3 * BATCHES_A_ROUND + 1] {
            let (begun, mut emitted) = (AtomicUsize::new(0), Vec::new());
            let work = |item: usize| {
                begun.fetch_add(1, Ordering::Relaxed);
                std::thread::sleep(std::time::Duration::from_millis(if item == 0 { 50 } else { 0 }));
                item
            };
            let emit = |item| {
                assert!(begun.load(Ordering::Relaxed) <= item + BATCHES_A_ROUND);
                emitted.push(item);
                ControlFlow::<()>::Continue(())
            };
            assert!(in_order(0..count, |_| BATCH_CELLS, work, emit).is_continue());
            assert_eq!(emitted, Vec::from_iter(0..count));
        }
    }
}
