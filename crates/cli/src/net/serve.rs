//! The server's thread: connections, routes and signals.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderName, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::{Door, Event, Limits, socket};
use crate::signals::Signals;

/// Connections that have not yet become WebSockets. The oldest makes way for a new one.
const MOST_CALLERS: usize = 128;
/// How long one may stay so.
const CALL_TIME: Duration = Duration::from_secs(20);
const PAGE_HEADERS: [(HeaderName, &str); 4] = [
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
];

struct Shared {
    door: Door,
    page: Option<Bytes>,
    limits: Limits,
    places: Arc<Semaphore>,
    arrivals: AtomicU32,
    events: Sender<Event>,
}

/// Serves until the program ends.
pub(super) fn spawn(
    listener: std::net::TcpListener,
    door: Door,
    page: Option<String>,
    limits: Limits,
    events: Sender<Event>,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    let signals = runtime.block_on(async { Signals::catch(false) })?;
    runtime.spawn(report_signals(signals, events.clone()));
    let shared = Arc::new(Shared {
        door,
        page: page.map(Bytes::from),
        limits,
        places: Arc::new(Semaphore::new(limits.peers)),
        arrivals: AtomicU32::new(1),
        events,
    });
    let routes = Router::new()
        .route("/", get(front_page))
        .route("/socket", get(open_socket))
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard))
        .with_state(shared);
    let thread = std::thread::Builder::new().name("server".to_owned());
    thread.spawn(move || runtime.block_on(accept(listener, routes))).map(drop)
}

async fn accept(listener: TcpListener, routes: Router) {
    let mut callers: Vec<tokio::task::JoinHandle<()>> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely; some will soon be free.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        callers.retain(|caller| !caller.is_finished());
        if callers.len() >= MOST_CALLERS {
            callers.remove(0).abort();
        }
        let service = TowerToHyperService::new(routes.clone());
        let call = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        callers.push(tokio::spawn(async { _ = timeout(CALL_TIME, call.with_upgrades()).await }));
    }
}

async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    match shared.door.admit(request.uri(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    }
}

async fn front_page(State(shared): State<Arc<Shared>>) -> Response {
    match shared.page.clone() {
        Some(page) => (PAGE_HEADERS, Html(page)).into_response(),
        None => "This is a relay. Join it with `sparring play fly --join LINK`.".into_response(),
    }
}

async fn open_socket(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(place) = Arc::clone(&shared.places).try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "Every place is taken.").into_response();
    };
    let most = shared.limits.message_bytes;
    upgrade.max_message_size(most).max_frame_size(most).on_upgrade(move |socket| async move {
        let id = shared.arrivals.fetch_add(1, Ordering::Relaxed);
        socket::attend(socket, id, shared.limits, shared.events.clone()).await;
        drop(place);
    })
}

/// The first signal asks the program to end in good order. A second ends it at once.
async fn report_signals(mut signals: Signals, events: Sender<Event>) {
    signals.next().await;
    _ = events.send(Event::Interrupted);
    // Real cars need a moment to be told to stop, however impatient the user is.
    _ = timeout(Duration::from_secs(2), async {
        loop {
            signals.next().await;
        }
    })
    .await;
    signals.next().await;
    std::process::exit(1);
}
