//! As much of BlueZ as btleplug uses, with emulated cars as its devices.

use std::time::Instant;

use dbus::Message;
use dbus::arg::{PropMap, RefArg, Variant};
use dbus::channel::Channel;
use dbus::message::MessageType;
use sparring_sim::table::World;
use sparring_table::protocol::Command;

const ADAPTER: &str = "/org/bluez/hci0";
const UART: &str = "6e400001-b5a3-f393-e0a9-e50e24dcca9e";
/// Below each device: a path, and the UUID of what is there.
const GATT: [(&str, &str); 5] = [
    ("/service000a", UART),
    (COMMANDS, "6e400002-b5a3-f393-e0a9-e50e24dcca9e"),
    (STATUS, "6e400003-b5a3-f393-e0a9-e50e24dcca9e"),
    ("/service0010", "0000fe59-0000-1000-8000-00805f9b34fb"),
    ("/service0010/char0011", "8ec90003-f315-4f60-9fb8-838830daea50"),
];
const COMMANDS: &str = "/service000a/char000b";
const STATUS: &str = "/service000a/char000d";

#[derive(Default)]
pub(crate) struct Device {
    pub name: String,
    pub is_connected: bool,
    pub is_in_reach: bool,
    is_notifying: bool,
    pub connections: usize,
    /// Each command that was written to it, and when.
    pub commands: Vec<(f64, Command)>,
}

/// The cars come first among the devices. The last is another gadget with the same service.
pub(crate) struct Bluez {
    pub world: World,
    pub devices: Vec<Device>,
    pub has_adapter: bool,
    /// The paths of writes that were not a sound command to a car's command characteristic.
    pub stray_writes: Vec<String>,
    pub contacts_and_departures: usize,
    began: Instant,
}

fn properties<const N: usize>(entries: [(&str, Box<dyn RefArg>); N]) -> PropMap {
    entries.into_iter().map(|(name, value)| (name.to_owned(), Variant(value))).collect()
}

fn text(value: &str) -> Box<dyn RefArg> {
    Box::new(value.to_owned())
}

fn device_path(number: usize) -> String {
    format!("{ADAPTER}/dev_C0_00_00_00_00_{number:02}")
}

impl Bluez {
    pub(crate) fn new(world: World) -> Self {
        let cars = (0..world.cars().len()).map(|car| format!("HYBRID-00000000000{car}"));
        let device = |name| Device { name, is_in_reach: true, ..Device::default() };
        Self {
            devices: cars.chain(["Thermometer".to_owned()]).map(device).collect(),
            world,
            has_adapter: true,
            stray_writes: Vec::new(),
            contacts_and_departures: 0,
            began: Instant::now(),
        }
    }

    /// Brings the cars up to the present, and answers what has been asked.
    pub(crate) fn serve(&mut self, bus: &Channel) {
        self.world.advance(self.began.elapsed().as_secs_f64());
        self.contacts_and_departures += self.world.happenings().len();
        while let Some(news) = self.world.read() {
            if self.devices[news.car].is_notifying {
                let path = format!("{}{STATUS}", device_path(news.car));
                let value = properties([("Value", Box::new(news.content.to_vec()))]);
                bus.send(changed(&path, "org.bluez.GattCharacteristic1", value)).unwrap();
            }
        }
        while let Some(call) = bus.pop_message() {
            if call.msg_type() == MessageType::MethodCall {
                let refusal = || call.error(&"org.bluez.Error.Failed".into(), c"out of reach");
                bus.send(self.answer(&call).unwrap_or_else(refusal)).unwrap();
            }
        }
        bus.flush();
    }

    /// Takes a car out of the radio's reach, or brings it back.
    pub(crate) fn set_reach(&mut self, car: usize, is_in_reach: bool) {
        let device = &mut self.devices[car];
        device.is_in_reach = is_in_reach;
        (device.is_connected, device.is_notifying) = (false, false);
    }

    fn answer(&mut self, call: &Message) -> Option<Message> {
        let (path, reply) = (call.path()?.to_string(), call.method_return());
        let number = (0..self.devices.len()).find(|&it| path.starts_with(&device_path(it)));
        let below = number.map_or("", |number| &path[device_path(number).len()..]);
        match &*call.member()? {
            "GetManagedObjects" => return Some(reply.append1(self.objects())),
            "GetAll" => return Some(reply.append1(self.properties(number, below))),
            "Get" => {
                let (_, name): (&str, &str) = call.read2().ok()?;
                return Some(reply.append1(self.properties(number, below).remove(name)?));
            }
            "Introspect" => return Some(reply.append1(children(below))),
            "Set" | "SetDiscoveryFilter" | "StartDiscovery" | "StopDiscovery" => {
                return Some(reply);
            }
            _ => {}
        }
        let (car, now) = (number?, self.world.time());
        let device = Some(&mut self.devices[car]).filter(|device| device.is_in_reach)?;
        match &*call.member()? {
            "Connect" => (device.is_connected, device.connections) = (true, device.connections + 1),
            "Disconnect" => (device.is_connected, device.is_notifying) = (false, false),
            "StartNotify" if device.is_connected && below == STATUS => device.is_notifying = true,
            "WriteValue" if device.is_connected => {
                let (bytes, options): (Vec<u8>, PropMap) = call.read2().ok()?;
                let is_quick = options.get("type").and_then(RefArg::as_str) == Some("command");
                match Command::decode(&bytes).filter(|_| below == COMMANDS && is_quick) {
                    Some(command) => device.commands.push((now, command)),
                    None => self.stray_writes.push(path),
                }
                self.world.write(car, &bytes);
            }
            _ => return None,
        }
        Some(reply)
    }

    fn objects(&self) -> Objects {
        let object = |path: String, interface: &str, properties| {
            (dbus::Path::from(path), [(interface.to_owned(), properties)].into())
        };
        let adapter = object(ADAPTER.into(), "org.bluez.Adapter1", self.properties(None, ""));
        let device =
            |it| object(device_path(it), "org.bluez.Device1", self.properties(Some(it), ""));
        let all = (0..self.devices.len()).map(device).chain([adapter]);
        all.filter(|_| self.has_adapter).collect()
    }

    fn properties(&self, number: Option<usize>, below: &str) -> PropMap {
        let Some(number) = number else {
            return properties([
                ("Address", text("C0:00:00:00:01:00")),
                ("AddressType", text("public")),
                ("Modalias", text("usb:v1D6Bp0246d0540")),
                ("Name", text("fake")),
                ("Alias", text("fake")),
                ("Powered", Box::new(true)),
                ("Discovering", Box::new(true)),
            ]);
        };
        if let Some((_, uuid)) = GATT.iter().find(|(path, _)| *path == below) {
            let flags = ["write", "write-without-response", "notify"].map(str::to_owned).to_vec();
            let primary: Box<dyn RefArg> = Box::new(true);
            return properties([
                ("UUID", text(uuid)),
                ("Primary", primary),
                ("Flags", Box::new(flags)),
            ]);
        }
        let device = &self.devices[number];
        let mut all = properties([
            ("Address", text(&format!("C0:00:00:00:00:{number:02}"))),
            ("AddressType", text("random")),
            ("Name", text(&device.name)),
            ("UUIDs", Box::new(vec![UART.to_owned()])),
            ("Connected", Box::new(device.is_connected)),
            ("ServicesResolved", Box::new(device.is_connected)),
        ]);
        for name in ["Paired", "Bonded", "Trusted", "Blocked", "LegacyPairing"] {
            all.extend(properties([(name, Box::new(false))]));
        }
        // A connected car stops advertising.
        if device.is_in_reach && !device.is_connected {
            all.extend(properties([("RSSI", Box::new(-50_i16))]));
        }
        all
    }
}

type Objects =
    std::collections::BTreeMap<dbus::Path<'static>, std::collections::BTreeMap<String, PropMap>>;

fn children(below: &str) -> String {
    let names = GATT.iter().filter_map(|(path, _)| path.strip_prefix(below)?.strip_prefix('/'));
    let nodes = names.filter(|name| !name.contains('/')).map(|it| format!("<node name=\"{it}\"/>"));
    format!("<node>{}</node>", nodes.collect::<String>())
}

fn changed(path: &str, interface: &str, values: PropMap) -> Message {
    let signal = Message::new_signal(path, "org.freedesktop.DBus.Properties", "PropertiesChanged");
    signal.unwrap().append3(interface, values, Vec::<String>::new())
}
