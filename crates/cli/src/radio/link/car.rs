//! The connection to one car. This file holds the only write that the program makes to a car.

use std::pin::Pin;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use btleplug::api::{Characteristic, Peripheral as _, ValueNotification, WriteType};
use btleplug::platform::Peripheral;
use btleplug::{Error, Result};
use futures_util::{Stream, StreamExt};
use sparring_table::protocol::{COMMANDS, Command, SERVICE, STATUS};
use sparring_table::review::Direction;
use tokio::sync::watch::Receiver;
use tokio::time::{sleep, timeout};

use super::News;

const CONNECTING: Duration = Duration::from_secs(20);
const DISCONNECTING: Duration = Duration::from_secs(3);
/// A write that has taken this long counts as lost.
const WRITING: Duration = Duration::from_millis(300);
/// A link that has carried no notification for this long is down.
const SILENCE: Duration = Duration::from_millis(1500);
/// After a drop, a car is tried at once, then after 1, 2 and so on seconds, up to this many.
const LONGEST_PAUSE: u64 = 5;

type Notifications = Pin<Box<dyn Stream<Item = ValueNotification> + Send>>;

pub(super) struct Car {
    pub name: String,
    peripheral: Peripheral,
    connection: Option<(Characteristic, Notifications)>,
}

impl Car {
    pub(super) fn new(name: String, peripheral: Peripheral) -> Self {
        Self { name, peripheral, connection: None }
    }

    /// Connects and, since it may be driving on an old command, tells it to stand.
    pub(super) async fn connect(&mut self) -> Result<()> {
        let connection = timeout(CONNECTING, self.open()).await;
        self.connection = Some(connection.map_err(|_| Error::TimedOut(CONNECTING))??);
        Ok(())
    }

    async fn open(&self) -> Result<(Characteristic, Notifications)> {
        let car = &self.peripheral;
        if !car.is_connected().await? {
            car.connect().await?;
        }
        car.discover_services().await?;
        // Only these two are ever looked up, so the firmware-update service cannot be written to.
        let [commands, status] = [COMMANDS, STATUS].map(|uuid| {
            let ids = |it: &Characteristic| (it.service_uuid.as_u128(), it.uuid.as_u128());
            let found = car.characteristics().into_iter().find(|it| ids(it) == (SERVICE, uuid));
            found.ok_or(Error::NoSuchCharacteristic)
        });
        let (commands, status) = (commands?, status?);
        write(car, &commands, Command::STAND).await;
        let notifications = car.notifications().await?;
        car.subscribe(&status).await?;
        Ok((commands, notifications))
    }

    /// Carries packets, and reconnects after each drop, until nobody sends commands any more.
    pub(super) async fn serve(
        &mut self,
        number: usize,
        mut commands: Receiver<Command>,
        news: &Sender<News>,
    ) {
        let tell = |it: News| _ = news.send(it);
        while let Some((characteristic, mut notifications)) = self.connection.take() {
            let hear = async {
                while let Ok(Some(it)) = timeout(SILENCE, notifications.next()).await {
                    tell(News::Packet(Instant::now(), Direction::Heard, number, it.value));
                }
            };
            let mut has_stopped = false;
            let speak = async {
                while commands.changed().await.is_ok() {
                    let (command, now) = (*commands.borrow_and_update(), Instant::now());
                    let is_written = write(&self.peripheral, &characteristic, command).await;
                    has_stopped = command.step == 0 && (has_stopped || is_written);
                    tell(News::Packet(now, Direction::Sent, number, command.encode().to_vec()));
                }
            };
            tokio::select! {
                () = hear => tell(News::Lost(number)),
                () = speak => return if !has_stopped { tell(News::NotStopped(number)) },
            }
            tokio::select! {
                () = self.reconnect() => tell(News::Regained(number)),
                _ = commands.wait_for(|_| false) => return tell(News::NotStopped(number)),
            }
        }
    }

    /// It never gives up, since a car that is out of reach may still be driving.
    async fn reconnect(&mut self) {
        for attempt in 0.. {
            sleep(Duration::from_secs(LONGEST_PAUSE.min(attempt))).await;
            // A link that is up but mute is better begun afresh, once the car has been told to stand.
            if attempt > 0 {
                self.disconnect().await;
            }
            if self.connect().await.is_ok() && self.is_heard().await {
                return;
            }
        }
    }

    async fn is_heard(&mut self) -> bool {
        let Some((_, notifications)) = &mut self.connection else { return false };
        timeout(SILENCE, notifications.next()).await.is_ok_and(|it| it.is_some())
    }

    /// A car that is left connected stays invisible to every search.
    pub(super) async fn disconnect(&self) {
        _ = timeout(DISCONNECTING, self.peripheral.disconnect()).await;
    }
}

/// Whether the system has taken the packet.
async fn write(car: &Peripheral, commands: &Characteristic, command: Command) -> bool {
    let packet = command.encode();
    let write = car.write(commands, &packet, WriteType::WithoutResponse);
    timeout(WRITING, write).await.is_ok_and(|written| written.is_ok())
}
