//! The streams of `sparring serve`. The protocol itself is tested with `sparring-surface`.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::desk::Desk;

const NEW_CAR: &str = r#"{"call": "car_def.new", "name": "kart", "length": 2, "width": 1}"#;

/// Ends the program, even if the test fails.
struct Server(Child);

impl Server {
    fn start(desk: &Desk, arguments: &str) -> Self {
        Self(desk.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn port(&mut self) -> u16 {
        next_line(self.0.stdout.as_mut().unwrap())["port"].as_u64().unwrap() as u16
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn next_line(stream: impl Read) -> Value {
    serde_json::from_str(&BufReader::new(stream).lines().next().unwrap().unwrap()).unwrap()
}

fn connect(port: u16) -> TcpStream {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()
}

fn ask(mut stream: &TcpStream, request: &str) -> Value {
    writeln!(stream, "{request}").unwrap();
    next_line(stream)
}

#[test]
fn each_line_gets_a_reply_at_once_and_a_bad_one_does_not_end_the_stream() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve");
    let (mut input, mut output) = (server.0.stdin.take().unwrap(), server.0.stdout.take().unwrap());
    let lines = [&b"not json"[..], b"\xff", &vec![b'x'; 17 << 20]];
    for (line, cause) in lines.into_iter().zip(["not JSON", "not JSON", "longer than 16 MiB"]) {
        input.write_all(&[line, b"\n\r\n"].concat()).unwrap();
        assert!(next_line(&mut output)["error"].as_str().unwrap().contains(cause));
    }
    write!(input, "\u{feff}{NEW_CAR}\r\n").unwrap();
    assert!(next_line(&mut output)["result"].is_u64());
    drop(output);
    writeln!(input, "{NEW_CAR}").unwrap();
    assert!(server.0.wait().unwrap().success(), "a closed pipe is no failure");
}

#[test]
fn each_client_of_the_socket_has_its_own_objects_and_a_web_page_gets_none() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve --port 0");
    let port = server.port();
    let [first, second, mut page] = [port; 3].map(connect);
    let name =
        format!(r#"{{"call": "car_def.name", "car_def": {}}}"#, ask(&first, NEW_CAR)["result"]);
    assert_eq!(ask(&second, &name)["status"], "id");
    assert_eq!(ask(&first, &name)["result"], "kart");

    page.write_all(format!("POST / HTTP/1.1\r\n\r\n{NEW_CAR}\n").as_bytes()).unwrap();
    assert_eq!(page.read(&mut [0; 64]).unwrap_or(0), 0);
    assert!(desk.run(&format!("serve --port {port}"), 1).err.contains("cannot listen on port"));
}

#[test]
fn with_once_it_ends_with_its_client() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve --port 0 --once");
    assert_eq!(ask(&connect(server.port()), r#"{"call": "hello"}"#)["result"]["protocol"], 1);
    assert!(server.0.wait().unwrap().success());
}
