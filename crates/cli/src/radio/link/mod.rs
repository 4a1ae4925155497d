//! The Bluetooth thread. It outlives whatever goes wrong in the program, to stop the cars.

mod car;
mod search;

use std::sync::mpsc::Sender;
use std::time::Duration;

use futures_util::future::join_all;
use sparring_table::protocol::Command;
use sparring_table::radio::{Halt, Station};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{Link, News, Request, Wanted};
use crate::failure::{Failure, Outcome};
use crate::signals::Signals;
use crate::terminal;
use car::Car;

/// If the program says nothing for this long, the cars are stopped until it speaks again.
const PULSE: Duration = Duration::from_millis(700);
/// The time that the last stop has to get out before the cars are disconnected.
const FLUSH: Duration = Duration::from_millis(100);

pub(super) fn spawn(wanted: Wanted, news: Sender<News>) -> Outcome<Link> {
    let cannot_start =
        |error| Failure::job(format!("cannot start the Bluetooth link: {error}"), "");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let (runtime, (requests, inbox)) = (runtime.map_err(cannot_start)?, unbounded_channel());
    let thread = std::thread::Builder::new().name("radio".into()).spawn(move || {
        if let Err(failure) = runtime.block_on(serve(wanted, inbox, &news)) {
            _ = news.send(News::Failed(failure));
        }
    });
    let request = Box::new(move |request| _ = requests.send(request));
    Ok(Link { request, thread: Some(thread.map_err(cannot_start)?) })
}

async fn serve(wanted: Wanted, inbox: UnboundedReceiver<Request>, news: &Sender<News>) -> Outcome {
    // A program that is frozen cannot stop the cars either.
    let mut signals = Signals::catch(true)
        .map_err(|error| Failure::job(format!("cannot catch Ctrl-C: {error}"), ""))?;
    let mut found = tokio::select! {
        found = search::cars(&wanted) => found?,
        () = signals.next() => return Err(Failure::job("interrupted", "")),
    };
    let connected = tokio::select! {
        connected = connect(&mut found, &wanted) => connected,
        () = signals.next() => Err(Failure::job("interrupted", "")),
    };
    if connected.is_ok() {
        _ = news.send(News::Connected(found.iter().map(|car| car.name.clone()).collect()));
        let (slots, commands): (Vec<_>, Vec<_>) =
            found.iter().map(|_| watch::channel(Command::STAND)).unzip();
        let links =
            (0..).zip(&mut found).zip(commands).map(|((n, car), it)| car.serve(n, it, news));
        tokio::join!(join_all(links), supervise(slots, inbox, &mut signals, news));
    }
    join_all(found.iter().map(Car::disconnect)).await;
    connected
}

/// One after another, as adapters refuse to set up two connections at once.
async fn connect(cars: &mut Vec<Car>, wanted: &Wanted) -> Outcome {
    let mut index = 0;
    while let Some(car) = cars.get_mut(index) {
        let Err(error) = car.connect().await else {
            index += 1;
            continue;
        };
        let cause = format!("cannot connect to {}: {error}", car.name);
        if !wanted.takes_what_there_is || cars.len() == 1 {
            let remedy = "bring it nearer, close any app that holds it, or put it on its charger \
                          for a moment";
            return Err(Failure::job(cause, remedy));
        }
        terminal::warn(&cause);
        cars.remove(index).disconnect().await;
    }
    Ok(())
}

/// Passes commands on until it is time to stop, and then stops the cars. A car's slot holds one
/// command: a newer one replaces one that is still waiting.
async fn supervise(
    slots: Vec<watch::Sender<Command>>,
    mut inbox: UnboundedReceiver<Request>,
    signals: &mut Signals,
    news: &Sender<News>,
) {
    let mut request = None;
    loop {
        let next = async {
            match request.take() {
                Some(request) => Ok(Some(request)),
                None => timeout(PULSE, inbox.recv()).await,
            }
        };
        let next = tokio::select! {
            biased;
            () = signals.next() => {
                _ = news.send(News::Interrupted);
                break;
            }
            next = next => next,
        };
        match next {
            Ok(Some(Request::Send(car, command))) => {
                _ = slots.get(car).map(|slot| slot.send(command));
            }
            Ok(Some(Request::Close) | None) => break,
            Err(_) if slots.iter().any(|slot| slot.borrow().step != 0) => tokio::select! {
                () = halt(&slots) => {}
                woken = inbox.recv() => request = Some(woken.unwrap_or(Request::Close)),
            },
            Ok(Some(Request::Pulse)) | Err(_) => {}
        }
    }
    halt(&slots).await;
    sleep(FLUSH).await;
}

async fn halt(slots: &[watch::Sender<Command>]) {
    let began = Instant::now();
    let mut halt = Halt::new(0.0, slots.iter().map(|slot| *slot.borrow()));
    while let Some(due) = halt.poll_timeout() {
        sleep_until(began + Duration::from_secs_f64(due)).await;
        halt.handle_timeout(began.elapsed().as_secs_f64().max(due));
        while let Some((car, stop)) = halt.poll_transmit() {
            _ = slots[car].send(stop);
        }
    }
}
