//! The ways in which a user or the system asks the program to end.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows;

/// From its creation on, these signals no longer end the program: whoever holds it must.
#[cfg(unix)]
pub(crate) struct Signals(Vec<Signal>);

#[cfg(unix)]
impl Signals {
    /// Ctrl-C, `SIGTERM` and a closed terminal. With `every_key`, also Ctrl-\ and Ctrl-Z.
    pub(crate) fn catch(every_key: bool) -> io::Result<Self> {
        let ctrl_z = SignalKind::from_raw(if cfg!(target_os = "linux") { 20 } else { 18 });
        let usual = [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()];
        let keys = [SignalKind::quit(), ctrl_z].into_iter().filter(|_| every_key);
        usual.into_iter().chain(keys).map(signal).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) async fn next(&mut self) {
        futures_util::future::select_all(self.0.iter_mut().map(|it| Box::pin(it.recv()))).await;
    }
}

/// From its creation on, these signals no longer end the program: whoever holds it must.
#[cfg(windows)]
pub(crate) struct Signals(windows::CtrlC, windows::CtrlBreak, windows::CtrlClose);

#[cfg(windows)]
impl Signals {
    /// Ctrl-C, Ctrl-Break and a closed console. No other key ends or freezes a program.
    pub(crate) fn catch(_every_key: bool) -> io::Result<Self> {
        Ok(Self(windows::ctrl_c()?, windows::ctrl_break()?, windows::ctrl_close()?))
    }

    pub(crate) async fn next(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
            _ = self.2.recv() => {}
        }
    }
}
