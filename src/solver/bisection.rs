//! Finding the point at which the answer to a question changes.

/// The least positive number that passes `test`, given that some number does and then all greater ones do.
///
/// It doubles before it halves, since the answer is usually small and every test is a search.
pub fn least_that(test: impl Fn(i64) -> bool) -> i64 {
    let (mut fails, mut passes) = (0, 1);
    while !test(passes) {
        (fails, passes) = (passes, passes * 4);
    }
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        if test(middle) { passes = middle } else { fails = middle }
    }
    passes
}
