//! `sparring serve`: carries the JSON protocol over standard streams or a loopback socket.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use sparring_surface::json::{Client, refuse};

use crate::failure::{Failure, Outcome};
use crate::terminal;

/// In bytes. It holds a height map of a million nodes.
const LONGEST_LINE: usize = 16 << 20;
const MOST_CLIENTS: usize = 16;

/// Lend the bots to a game in any language, as JSON lines
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  echo '{"call": "hello"}' | sparring serve     lists the calls
  sparring serve --port 7879                    for engines without pipes, such as Godot 3"#)]
pub(crate) struct Args {
    /// Listen on this port of 127.0.0.1, not on standard input. With 0, a free one is taken
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Serve one client, and end when it goes
    #[arg(long, requires = "port")]
    once: bool,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let broken = |error| Failure::job(format!("the stream broke: {error}"), "start it again");
    let Some(port) = args.port else {
        return converse(io::stdin().lock(), io::stdout().lock(), false).map_err(broken);
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Failure::job(format!("cannot listen on port {port}: {error}"), "choose another --port")
    })?;
    terminal::print(&format!("{{\"port\":{}}}\n", listener.local_addr().map_err(broken)?.port()))?;
    if args.once {
        return listener.accept().and_then(|(stream, _)| attend(&stream)).map_err(broken);
    }
    let mut clients: Vec<thread::JoinHandle<_>> = Vec::new();
    for mut stream in listener.incoming().flatten() {
        clients.retain(|client| !client.is_finished());
        if clients.len() < MOST_CLIENTS {
            clients.extend(thread::Builder::new().spawn(move || attend(&stream)));
        } else {
            // If it has gone already, there is nobody to tell.
            let _ = writeln!(stream, "{}", refuse(&format!("{MOST_CLIENTS} clients is the most")));
        }
    }
    Ok(())
}

fn attend(stream: &TcpStream) -> io::Result<()> {
    // Otherwise each frame's reply would wait for an acknowledgement.
    stream.set_nodelay(true)?;
    converse(BufReader::new(stream), stream, true)
}

/// A client that goes away has only ended the conversation.
fn converse(input: impl BufRead, output: impl Write, is_socket: bool) -> io::Result<()> {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset};
    match answer_each_line(input, output, is_socket) {
        Err(error) if matches!(error.kind(), BrokenPipe | ConnectionAborted | ConnectionReset) => {
            Ok(())
        }
        ended => ended,
    }
}

fn answer_each_line(
    mut input: impl BufRead,
    mut output: impl Write,
    is_socket: bool,
) -> io::Result<()> {
    let (client, mut line) = (Client::default(), Vec::new());
    loop {
        line.clear();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let reply = if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            refuse(&format!("the line is longer than {} MiB", LONGEST_LINE >> 20))
        } else if is_socket && request.ends_with(b" HTTP/1.1") {
            // Any web page can post to a loopback port. Its body must not be taken for requests.
            return Ok(());
        } else if request.is_empty() {
            continue;
        } else {
            client.answer(request)
        };
        output.write_all((reply + "\n").as_bytes())?;
        output.flush()?;
    }
}
