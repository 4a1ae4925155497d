//! The way to a relay. Nothing here makes the game wait, but the first connection.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::thread::JoinHandle;
use std::time::Duration;

use sparring_zone::{LARGEST_MESSAGE, MemberId};
use tungstenite::error::Error;
use tungstenite::handshake::HandshakeError;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Bytes, Message, WebSocket};

use crate::failure::{Failure, Outcome};

const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// If more than this many bytes wait to be sent, the link is as good as dead.
const BACKLOG: usize = 64 * 1024;

/// A socket, and the id that the relay gave it.
type Dialled = (WebSocket<TcpStream>, MemberId);

/// What has come from the relay.
pub(super) enum News {
    /// The link is back, under a new id.
    Rejoined(MemberId),
    Said(MemberId, Bytes),
    Left(MemberId),
}

pub(super) struct Relay {
    link: Uri,
    socket: Option<WebSocket<TcpStream>>,
    redialling: Option<JoinHandle<Outcome<Dialled>>>,
}

/// Parses the link that `sparring relay` prints.
pub(super) fn parse_link(text: &str) -> Result<Uri, &'static str> {
    let link = text.trim().parse::<Uri>().ok().filter(|it| it.scheme_str() == Some("ws"));
    let socket = link.and_then(|link| {
        let query = link.query().map(|query| format!("?{query}")).unwrap_or_default();
        format!("ws://{}/socket{query}", link.authority()?).parse().ok()
    });
    socket.ok_or("give the link that `sparring relay` printed, which begins with ws://")
}

impl Relay {
    pub(super) fn join(link: &Uri) -> Outcome<(Self, MemberId)> {
        let (socket, id) = dial(link)?;
        Ok((Self { link: link.clone(), socket: Some(socket), redialling: None }, id))
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.socket.is_none()
    }

    pub(super) fn send(&mut self, message: Vec<u8>) {
        let sent = self.socket.as_mut().map(|socket| socket.send(Message::binary(message)));
        if sent.is_some_and(|sent| sent.is_err_and(|error| !would_block(&error))) {
            self.socket = None;
        }
    }

    pub(super) fn receive(&mut self) -> Option<News> {
        let Some(socket) = &mut self.socket else { return self.redial() };
        match socket.read() {
            Ok(Message::Binary(bytes)) => match sender(&bytes)? {
                id if bytes.len() == size_of::<MemberId>() => Some(News::Left(id)),
                id => Some(News::Said(id, bytes.slice(size_of::<MemberId>()..))),
            },
            Err(error) if !would_block(&error) => self.socket.take().and(None),
            _ => None,
        }
    }

    fn redial(&mut self) -> Option<News> {
        let link = self.link.clone();
        self.redialling.get_or_insert_with(|| {
            std::thread::spawn(move || {
                std::thread::sleep(BETWEEN_TRIES);
                dial(&link)
            })
        });
        let (socket, id) = self.redialling.take_if(|it| it.is_finished())?.join().ok()?.ok()?;
        self.socket = Some(socket);
        Some(News::Rejoined(id))
    }
}

fn dial(link: &Uri) -> Outcome<Dialled> {
    let place = format!("{}:{}", link.host().unwrap_or_default(), link.port_u16().unwrap_or(80));
    let failed = |cause: &dyn ToString| {
        let cause = format!("cannot join the relay at {place}: {}", cause.to_string());
        Failure::job(cause, "check that `sparring relay` is running, and use its whole link")
    };
    let addresses = place.to_socket_addrs().map_err(|error| failed(&error))?;
    let mut tries = addresses.map(|address| TcpStream::connect_timeout(&address, PATIENCE));
    let first = tries.next().unwrap_or(Err(ErrorKind::NotFound.into()));
    let stream = first.or_else(|error| tries.find(Result::is_ok).unwrap_or(Err(error)));
    let stream = stream.map_err(|error| failed(&error))?;
    stream
        .set_read_timeout(Some(PATIENCE))
        .and(stream.set_nodelay(true))
        .map_err(|e| failed(&e))?;

    let most = Some(LARGEST_MESSAGE + size_of::<MemberId>());
    let config = (WebSocketConfig::default().max_message_size(most).max_frame_size(most))
        .write_buffer_size(0)
        .max_write_buffer_size(BACKLOG);
    let (mut socket, _) = tungstenite::client::client_with_config(link, stream, Some(config))
        .map_err(|error| match error {
            HandshakeError::Failure(Error::Http(answer)) => {
                failed(match answer.status().as_u16() {
                    403 => &"it refuses this token or host name",
                    503 => &"it is full",
                    _ => &"what answers there is no relay",
                })
            }
            HandshakeError::Interrupted(_) => failed(&"it does not answer"),
            HandshakeError::Failure(error) => failed(&error),
        })?;
    let greeting = socket.read().map_err(|error| failed(&error))?.into_data();
    let id = sender(&greeting).filter(|_| greeting.len() == size_of::<MemberId>());
    let id = id.ok_or_else(|| failed(&"what answers there is no relay"))?;
    socket.get_ref().set_nonblocking(true).map_err(|error| failed(&error))?;
    Ok((socket, id))
}

fn sender(message: &[u8]) -> Option<MemberId> {
    message.first_chunk().copied().map(MemberId::from_le_bytes)
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}
