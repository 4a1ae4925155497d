//! Finding an adapter, and cars that are switched on.

use std::time::Duration;

use btleplug::api::{Central, Manager as _, Peripheral as _, ScanFilter};
use btleplug::platform::{Adapter, Manager};
use sparring_table::protocol::NAME_PREFIX;
use tokio::time::{Instant, sleep};

use super::{Car, Wanted};
use crate::failure::{Failure, Outcome};

const LOOK_INTERVAL: Duration = Duration::from_millis(200);
const NO_ADAPTER: &str = "switch Bluetooth on or plug in an adapter; on Linux, start the \
                          `bluetooth` service; on macOS, allow the terminal to use Bluetooth";
const NO_CAR: &str = "switch the car on, bring it near, and close Carrera's app, as a car talks \
                      to one host only; if its lights are bright, put it on its charger for a moment";

/// The cars that were asked for, in that order, or else in the order of their names.
pub(super) async fn cars(wanted: &Wanted) -> Outcome<Vec<Car>> {
    let adapter = adapter().await?;
    let unusable = |error| Failure::job(format!("cannot search for cars: {error}"), NO_ADAPTER);
    // A car's name may come after its first advertisement, and other gadgets have its service.
    adapter.start_scan(ScanFilter::default()).await.map_err(unusable)?;
    let deadline = Instant::now() + wanted.search_time;
    let enough = if wanted.devices.is_empty() { wanted.count } else { Some(wanted.devices.len()) };
    let mut cars = loop {
        let cars = visible(&adapter, wanted).await.map_err(unusable)?;
        if enough.is_some_and(|count| cars.len() >= count) || Instant::now() >= deadline {
            break cars;
        }
        sleep(LOOK_INTERVAL).await;
    };
    // A search that goes on only slows the connections down.
    _ = adapter.stop_scan().await;
    cars.sort_by_key(|car| {
        (wanted.devices.iter().position(|it| *it == car.name), car.name.clone())
    });
    cars.truncate(enough.unwrap_or(usize::MAX));
    let missing = wanted.devices.iter().find(|name| cars.iter().all(|car| car.name != **name));
    let cause = match (missing, enough) {
        (Some(name), _) if !wanted.takes_what_there_is => format!("cannot find the car {name}"),
        _ if cars.is_empty() => "found no Carrera HYBRID car".to_owned(),
        (_, Some(count)) if cars.len() < count && !wanted.takes_what_there_is => {
            format!("found only {} of {count} cars", cars.len())
        }
        _ => return Ok(cars),
    };
    Err(Failure::job(cause, NO_CAR))
}

async fn adapter() -> Outcome<Adapter> {
    let adapters = async { Manager::new().await?.adapters().await }.await;
    let adapters = adapters.map_err(|error| {
        Failure::job(format!("Bluetooth is not available: {error}"), NO_ADAPTER)
    })?;
    adapters
        .into_iter()
        .next()
        .ok_or_else(|| Failure::job("found no Bluetooth adapter", NO_ADAPTER))
}

async fn visible(adapter: &Adapter, wanted: &Wanted) -> btleplug::Result<Vec<Car>> {
    let mut cars = Vec::new();
    for peripheral in adapter.peripherals().await? {
        let Ok(Some(properties)) = peripheral.properties().await else { continue };
        let Some(name) = properties.advertisement_name.or(properties.local_name) else { continue };
        let is_wanted = wanted.devices.is_empty() || wanted.devices.contains(&name);
        if !(name.starts_with(NAME_PREFIX) && is_wanted) {
            continue;
        }
        // The system also lists cars that it saw long ago. One that a killed program has left
        // connected no longer advertises.
        if properties.rssi.is_some() || peripheral.is_connected().await.unwrap_or(false) {
            cars.push(Car::new(name, peripheral));
        }
    }
    Ok(cars)
}
