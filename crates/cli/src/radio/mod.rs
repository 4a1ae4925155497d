//! Real cars. The `link` carries bytes on a thread of its own, and stops the cars by itself when
//! the program is interrupted, hangs, or lets go of its [`Radio`] for whatever reason.

#![cfg_attr(not(feature = "bluetooth"), expect(dead_code, reason = "only the link makes news"))]

#[cfg(feature = "bluetooth")]
mod link;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use sparring_table::protocol::Command;
use sparring_table::radio::{Halt, Station};
use sparring_table::review::{Direction, Record};

use crate::failure::{Failure, Outcome};
use crate::terminal;

/// How often the program looks up from other work to see whether it has been interrupted.
const GLANCE: Duration = Duration::from_millis(50);

/// Which cars to connect to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    /// By the names that they advertise. With none, any will do.
    pub(crate) devices: Vec<String>,
    /// The search ends early with this many.
    pub(crate) count: Option<usize>,
    pub(crate) search_time: Duration,
    /// Whether to do without a car that cannot be found or connected to.
    pub(crate) takes_what_there_is: bool,
}

/// From the program to the link.
enum Request {
    Send(usize, Command),
    /// The program is still running.
    Pulse,
    Close,
}

/// From the link to the program.
enum News {
    Connected(Vec<String>),
    Failed(Failure),
    Packet(Instant, Direction, usize, Vec<u8>),
    Lost(usize),
    Regained(usize),
    /// This car was out of reach when it was to be stopped.
    NotStopped(usize),
    Interrupted,
}

/// The link's thread, and the way to it.
struct Link {
    request: Box<dyn Fn(Request) + Send>,
    thread: Option<JoinHandle<()>>,
}

/// Connected cars. Dropping it stops them and disconnects.
pub(crate) struct Radio {
    link: Link,
    news: Receiver<News>,
    /// What each car advertises, and what messages call it.
    pub(crate) devices: Vec<String>,
    pub(crate) names: Vec<String>,
    opened: Instant,
    /// When the present station's clock was 0.
    origin: Instant,
    packets: Vec<Record>,
    is_interrupted: bool,
    not_stopped: Vec<usize>,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.close();
    }
}

impl Link {
    /// False if a bug has ended the thread, which the panic hook has reported.
    fn close(&mut self) -> bool {
        (self.request)(Request::Close);
        self.thread.take().is_none_or(|thread| thread.join().is_ok())
    }
}

#[cfg(not(feature = "bluetooth"))]
mod link {
    use super::{Failure, Link, News, Outcome, Wanted, mpsc::Sender};

    pub(super) fn spawn(_: Wanted, _: Sender<News>) -> Outcome<Link> {
        let remedy = "install it again with `--features bluetooth`";
        Err(Failure::job("this copy of Sparring was built without Bluetooth", remedy))
    }
}

impl Radio {
    /// Searches for cars and connects to them. Each is told to stand as soon as it is connected.
    pub(crate) fn open(wanted: Wanted) -> Outcome<Self> {
        let ((sender, news), opened) = (mpsc::channel(), Instant::now());
        let link = link::spawn(wanted, sender)?;
        let devices = loop {
            match news.recv() {
                Ok(News::Connected(devices)) => break devices,
                Ok(News::Failed(failure)) => return Err(failure),
                Ok(News::Interrupted) => return Err(Failure::job("interrupted", "")),
                Ok(_) => {}
                Err(_) => return Err(Failure::job("the Bluetooth link broke off", "")),
            }
        };
        Ok(Self {
            link,
            news,
            names: devices.clone(),
            devices,
            opened,
            origin: Instant::now(),
            packets: Vec::new(),
            is_interrupted: false,
            not_stopped: Vec::new(),
        })
    }

    /// Sets the clock to 0, for a new station.
    pub(crate) fn restart_clock(&mut self) {
        self.origin = Instant::now();
    }

    /// The present station's clock.
    pub(crate) fn now(&self) -> f64 {
        self.origin.elapsed().as_secs_f64()
    }

    /// Waits for the station's next timeout, and sends what it has to say then. False if it has
    /// finished, or the program was interrupted.
    pub(crate) fn step(&mut self, station: &mut impl Station) -> bool {
        // The test that a bug stops the cars needs one. A release build has no such switch.
        #[cfg(debug_assertions)]
        if let Some(file) = std::env::var_os("SPARRING_PANIC_ONCE_FILE_EXISTS") {
            assert!(!std::path::Path::new(&file).exists(), "a bug was asked for");
        }
        self.packets.clear();
        let Some(due) = station.poll_timeout() else { return false };
        loop {
            let wait = Duration::from_secs_f64((due - self.now()).max(0.0));
            let Some(news) = self.receive(wait) else { break };
            if let News::Packet(at, Direction::Heard, car, bytes) = &news
                && let Some(time) = at.checked_duration_since(self.origin)
            {
                station.handle_notification(time.as_secs_f64(), *car, bytes);
            }
            self.take_in(news);
        }
        if self.is_interrupted {
            return false;
        }
        station.handle_timeout(self.now().max(due));
        while let Some((car, command)) = station.poll_transmit() {
            (self.link.request)(Request::Send(car, command));
        }
        (self.link.request)(Request::Pulse);
        true
    }

    /// Runs a station from its beginning to its end.
    pub(crate) fn run(&mut self, station: &mut impl Station) {
        self.restart_clock();
        while self.step(station) {}
    }

    /// Stops one car in good order, and stays connected.
    pub(crate) fn stop(&mut self, car: usize) {
        self.run(&mut Halt::of(car));
    }

    /// Waits for something else, such as a line from the keyboard, unless interrupted.
    pub(crate) fn wait_for<T>(&mut self, source: &Receiver<T>) -> Option<T> {
        while !self.is_interrupted {
            match source.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) => self.packets.clear(),
                received => return received.ok(),
            }
            while let Some(news) = self.receive(Duration::ZERO) {
                self.take_in(news);
            }
        }
        None
    }

    fn receive(&mut self, wait: Duration) -> Option<News> {
        let news = self.news.recv_timeout(wait);
        self.is_interrupted |= matches!(news, Err(RecvTimeoutError::Disconnected));
        news.ok()
    }

    fn take_in(&mut self, news: News) {
        let name = |car: usize| self.names.get(car).map_or("a car", String::as_str);
        match news {
            News::Packet(at, direction, car, bytes) => {
                let microseconds = at.duration_since(self.opened).as_micros() as u64;
                self.packets.push(Record { microseconds, direction, car, bytes });
            }
            News::Lost(car) => terminal::warn(&format!(
                "lost the link to {}, which may drive on: hold it while it is reconnected",
                name(car)
            )),
            News::Regained(car) => terminal::note(&format!("{} is connected again", name(car))),
            News::NotStopped(car) => self.not_stopped.push(car),
            News::Interrupted => self.is_interrupted = true,
            News::Connected(_) | News::Failed(_) => {}
        }
    }

    /// Whether Ctrl-C or another signal has stopped the cars.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    /// The packets of the latest step, or of the closing.
    pub(crate) fn packets(&self) -> &[Record] {
        &self.packets
    }

    /// Stops every car, which takes three seconds, and disconnects.
    pub(crate) fn close(&mut self) -> Outcome {
        if !self.link.close() {
            self.not_stopped = (0..self.names.len()).collect();
        }
        while let Ok(news) = self.news.try_recv() {
            self.take_in(news);
        }
        let names: Vec<_> = self.not_stopped.iter().map(|&car| self.names[car].as_str()).collect();
        if names.is_empty() {
            return Ok(());
        }
        Err(Failure::job(
            format!("could not reach {} to stop it", names.join(" and ")),
            "pick it up and switch it off, or run `sparring table stop`",
        ))
    }
}
