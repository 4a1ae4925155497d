//! The program as a server on loopback, and clients for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);

/// A running program. It ends when this is dropped.
pub(crate) struct Program {
    pub(crate) child: Child,
    pub(crate) link: String,
    _home: TempDir,
}

pub(crate) struct Client(pub(crate) WebSocket<TcpStream>);

fn command(line: &str, home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparring"));
    command.args(line.split(' ')).current_dir(home).env("XDG_CONFIG_HOME", home.path());
    command.env("HOME", home.path());
    command
}

/// Runs a command that should end by itself.
pub(crate) fn run(line: &str) -> Output {
    command(line, &tempfile::tempdir().unwrap()).output().unwrap()
}

impl Program {
    pub(crate) fn start(line: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command = command(line, &home);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut program = Self { child, link: String::new(), _home: home };
        let mut out = BufReader::new(program.child.stdout.as_mut().unwrap());
        out.read_line(&mut program.link).unwrap();
        assert!(program.link.pop().is_some(), "`{line}` printed no link");
        program
    }

    pub(crate) fn address(&self) -> &str {
        self.link.split('/').nth(2).unwrap()
    }

    /// The link's query, with its `?`.
    pub(crate) fn query(&self) -> &str {
        self.link.rsplit('/').next().unwrap()
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// The status of the answer to a request with these headers.
    pub(crate) fn status(&self, target: &str, headers: &str) -> u16 {
        let (mut stream, mut answer) = (self.connect(), [0; 12]);
        write!(stream, "GET {target} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        stream.read_exact(&mut answer).unwrap();
        String::from_utf8_lossy(&answer[9..]).parse().unwrap()
    }

    pub(crate) fn try_client(&self) -> Option<Client> {
        let url = format!("ws://{}/socket{}", self.address(), self.query());
        tungstenite::client(url, self.connect()).ok().map(|(socket, _)| Client(socket))
    }

    pub(crate) fn client(&self) -> Client {
        self.try_client().unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Client {
    pub(crate) fn say(&mut self, request: &Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The first message from now on of which `pick` makes something.
    pub(crate) fn wait<T>(&mut self, mut pick: impl FnMut(Message) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "it never came");
            if let Some(found) = pick(self.0.read().unwrap()) {
                return found;
            }
        }
    }

    /// The first status from now on that `fits`.
    pub(crate) fn status(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        self.wait(|message| {
            let news: Value = serde_json::from_str(message.to_text().ok()?).ok()?;
            (news["type"] == "status" && fits(&news["game"])).then(|| news["game"].clone())
        })
    }

    /// Whether the server hangs up.
    pub(crate) fn is_dropped(&mut self) -> bool {
        let began = Instant::now();
        while self.0.read().is_ok_and(|message| !message.is_close()) && began.elapsed() < PATIENCE {
        }
        began.elapsed() < PATIENCE
    }
}
