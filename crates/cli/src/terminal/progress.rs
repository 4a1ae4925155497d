//! A progress bar on standard error. It shows only on a terminal, and leaves no trace.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How finely a job's progress is counted.
const TICKS: u64 = 1000;

/// The progress of some jobs, which may run at the same time.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new(doing: &'static str, jobs: usize) -> Self {
        let template = "{prefix:.bold} {bar:40.green/dim} {percent:>3} %  {eta} left";
        let style = ProgressStyle::with_template(template);
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━╸─");
        let bar = ProgressBar::new(jobs as u64 * TICKS).with_style(style).with_prefix(doing);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// A function for one job to report its share with, from 0 to 1.
    pub(crate) fn job(&self) -> impl FnMut(f64) {
        let mut counted = 0;
        move |share| {
            let ticks = (share * TICKS as f64) as u64;
            if ticks > counted {
                self.0.inc(ticks - counted);
                counted = ticks;
            }
        }
    }
}
