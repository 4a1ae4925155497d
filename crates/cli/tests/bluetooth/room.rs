//! A private D-Bus with the fake BlueZ on it, and an empty folder to run the program in.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fs, thread};

use dbus::Message;
use dbus::channel::Channel;
use serde_json::Value;
use sparring_sim::table::{EmulatorSettings, World};
use sparring_table::layout::Layout;
use tempfile::TempDir;

use crate::bluez::Bluez;

/// The shortest layout, to keep the tests short.
pub(crate) const LAYOUT: &str = "SR3GR3";
/// Nothing in a test takes this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(240);

/// A process that ends with the test, however that ends.
pub(crate) struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(crate) struct Room {
    bluez: Arc<Mutex<Bluez>>,
    address: String,
    _daemon: Process,
    folder: TempDir,
}

/// How a run of the program ended.
#[derive(Debug)]
pub(crate) struct Ending {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ending {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{self:#?}");
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Room {
    /// With this many cars spread round the layout.
    pub(crate) fn new(cars: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let config = format!(
            "<busconfig><listen>unix:path={}/bus</listen><policy context=\"default\">\
             <allow own=\"*\"/><allow send_destination=\"*\"/><allow receive_sender=\"*\"/>\
             </policy></busconfig>",
            folder.path().display()
        );
        fs::write(folder.path().join("bus.conf"), config).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon
            .args(["--config-file=bus.conf", "--nofork", "--print-address"])
            .stderr(Stdio::null());
        let mut daemon =
            Process(daemon.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap());
        let address =
            BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

        let layout: Layout = LAYOUT.parse().unwrap();
        let place = |car| (0.2 + layout.length() * car as f64 / cars as f64, 0.0);
        let places: Vec<_> = (0..cars).map(place).collect();
        let world = World::new(&layout, &places, &EmulatorSettings::default(), 1);
        let bluez = Arc::new(Mutex::new(Bluez::new(world)));
        let (bus, shared) = (own_name(&address), Arc::downgrade(&bluez));
        thread::spawn(move || {
            while let Some(bluez) = shared.upgrade() {
                if bus.read_write(Some(Duration::from_millis(4))).is_err() {
                    return;
                }
                _ = bluez.lock().map(|mut bluez| bluez.serve(&bus));
            }
        });
        Self { bluez, address, _daemon: daemon, folder }
    }

    pub(crate) fn bluez(&self) -> MutexGuard<'_, Bluez> {
        self.bluez.lock().unwrap()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Starts `sparring table` with these arguments, and types `keys`.
    pub(crate) fn start(&self, arguments: &str, keys: &str) -> Process {
        self.start_with(arguments, keys, |command| command)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The same, with a change to its surroundings.
    pub(crate) fn start_with(
        &self,
        arguments: &str,
        keys: &str,
        change: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Process {
        let file = |name| fs::File::create(self.path(name)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_sparring"));
        command.arg("table").args(arguments.split(' ')).current_dir(&self.folder);
        command.env("DBUS_SYSTEM_BUS_ADDRESS", &self.address);
        command.env("XDG_CONFIG_HOME", self.folder.path());
        let command = command.stdin(Stdio::piped()).stdout(file("out")).stderr(file("err"));
        let mut program = Process(change(command).spawn().unwrap());
        program.type_in(keys);
        program
    }

    pub(crate) fn finish(&self, mut program: Process) -> Ending {
        self.wait_until(|_| program.0.try_wait().unwrap().is_some());
        let status = program.0.wait().unwrap().code();
        Ending { status, out: self.read("out"), err: self.read("err") }
    }

    pub(crate) fn run(&self, arguments: &str) -> Ending {
        self.finish(self.start(arguments, ""))
    }

    #[track_caller]
    pub(crate) fn wait_until(&self, mut is_so: impl FnMut(&Bluez) -> bool) {
        let began = Instant::now();
        while !is_so(&self.bluez()) {
            assert!(began.elapsed() < PATIENCE, "waited in vain; it said:\n{}", self.read("err"));
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub(crate) fn wait_until_all_drive(&self) {
        self.wait_until(|bluez| bluez.world.cars().iter().all(|car| car.speed > 0.3));
    }

    /// Every car stands, nothing is connected, and nothing but cars' commands was ever written.
    #[track_caller]
    pub(crate) fn assert_left_safe(&self) {
        let bluez = self.bluez();
        assert!(bluez.world.cars().iter().all(|car| car.speed == 0.0 && car.command.step == 0));
        assert!(bluez.devices.iter().all(|device| !device.is_connected));
        assert_eq!(bluez.devices.last().unwrap().connections, 0, "the other gadget was touched");
        assert_eq!(bluez.stray_writes, [""; 0]);
    }
}

impl Process {
    pub(crate) fn type_in(&mut self, keys: &str) {
        self.0.stdin.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

fn own_name(address: &str) -> Channel {
    let mut bus = Channel::open_private(address).unwrap();
    bus.register().unwrap();
    let name = "org.freedesktop.DBus";
    let request = Message::new_method_call(name, "/org/freedesktop/DBus", name, "RequestName");
    bus.send_with_reply_and_block(request.unwrap().append2("org.bluez", 0_u32), PATIENCE).unwrap();
    bus
}
