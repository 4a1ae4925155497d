//! Every signal that would otherwise end or freeze the program with the cars still driving.

use std::io;

use crate::failure::{Failure, Outcome};

#[cfg(unix)]
pub(super) struct Signals(Vec<tokio::signal::unix::Signal>);

#[cfg(windows)]
pub(super) struct Signals(
    tokio::signal::windows::CtrlC,
    tokio::signal::windows::CtrlBreak,
    tokio::signal::windows::CtrlClose,
);

impl Signals {
    pub(super) fn catch() -> Outcome<Self> {
        Self::listen().map_err(|error| Failure::job(format!("cannot catch Ctrl-C: {error}"), ""))
    }
}

#[cfg(unix)]
impl Signals {
    fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind as Kind, signal};
        let ctrl_z = Kind::from_raw(if cfg!(target_os = "linux") { 20 } else { 18 });
        let kinds = [Kind::interrupt(), Kind::terminate(), Kind::hangup(), Kind::quit(), ctrl_z];
        kinds.into_iter().map(signal).collect::<Result<_, _>>().map(Self)
    }

    pub(super) async fn next(&mut self) {
        futures_util::future::select_all(self.0.iter_mut().map(|it| Box::pin(it.recv()))).await;
    }
}

#[cfg(windows)]
impl Signals {
    fn listen() -> io::Result<Self> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
        Ok(Self(ctrl_c()?, ctrl_break()?, ctrl_close()?))
    }

    pub(super) async fn next(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
            _ = self.2.recv() => {}
        }
    }
}
