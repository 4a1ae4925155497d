//! The time and memory that a piece of work takes.

use cpu_time::ProcessTime;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// What one run of some work took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Processor time, which other programs disturb less than they do the clock.
    pub seconds: f64,
    /// The most that it held on the heap at once.
    pub megabytes: f64,
}

/// Does `work` `runs` times, and returns the result and the cost of the run of median time.
pub fn median_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, Cost) {
    let run = |_| {
        HEAP.reset_peak_usage();
        let (held, began) = (HEAP.current_usage(), ProcessTime::now());
        let result = work();
        let seconds = began.elapsed().as_secs_f64();
        (result, Cost { seconds, megabytes: HEAP.peak_usage().saturating_sub(held) as f64 / 1e6 })
    };
    let mut results: Vec<_> = (0..runs.max(1)).map(run).collect();
    results.sort_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds));
    results.swap_remove(results.len() / 2)
}
