//! The web server that `play` and `relay` share. It turns WebSockets into events for one thread.

mod allowance;
mod door;
mod serve;
mod socket;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub(crate) use axum::extract::ws::Message;
use door::Door;
pub(crate) use socket::{Limits, Peer, PeerId};

use crate::failure::{Failure, Outcome};

/// Where to listen.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Network")]
pub(crate) struct ListenArgs {
    /// The address to listen on; 0.0.0.0 lets in other devices that have the printed link
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,
    /// Ask for the link's token on loopback too, as on a computer that others use
    #[arg(long)]
    token: bool,
    /// A host name by which others reach this computer; may be repeated
    #[arg(long, value_name = "NAME")]
    host_name: Vec<String>,
}

/// Something that happened at the server.
pub(crate) enum Event {
    Joined(Peer),
    Said(PeerId, Message),
    Left(PeerId),
    /// The user pressed Ctrl-C, or the system asked the program to end.
    Interrupted,
}

/// A server that runs on a thread of its own.
pub(crate) struct Server {
    events: Receiver<Event>,
    /// The addresses at which it can be reached, with the token. The first is for this computer.
    pub(crate) links: Vec<String>,
}

impl ListenArgs {
    /// Starts a server whose links have this `scheme`. It serves `page`, if there is one.
    pub(crate) fn serve(
        &self,
        scheme: &str,
        page: Option<String>,
        limits: Limits,
    ) -> Outcome<Server> {
        let wanted = SocketAddr::new(self.listen, self.port);
        let refused = |error: std::io::Error| {
            let remedy = "choose another --port, or an address of this computer for --listen";
            Failure::job(format!("cannot listen on {wanted}: {error}"), remedy)
        };
        let listener = TcpListener::bind(wanted).map_err(refused)?;
        let port = listener.local_addr().map_err(refused)?.port();
        let token = self.needs_token().then(door::fresh_token).transpose()?;
        let query = token.as_ref().map(|token| format!("?token={token}")).unwrap_or_default();
        let numbers = self.addresses().into_iter().map(|ip| SocketAddr::new(ip, port).to_string());
        let names = self.host_name.iter().map(|name| format!("{name}:{port}"));
        let links = numbers.chain(names).map(|host| format!("{scheme}://{host}/{query}")).collect();

        let (sender, events) = mpsc::channel();
        let door = Door::new(token, &self.host_name);
        serve::spawn(listener, door, page, limits, sender).map_err(refused)?;
        Ok(Server { events, links })
    }

    fn needs_token(&self) -> bool {
        // A host name on loopback means a proxy or a tunnel, which lets others in just the same.
        self.token || !self.listen.is_loopback() || !self.host_name.is_empty()
    }

    fn addresses(&self) -> Vec<IpAddr> {
        if !self.listen.is_unspecified() {
            return vec![self.listen];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut all: Vec<_> = interfaces.iter().map(if_addrs::Interface::ip).collect();
        all.retain(|ip| ip.is_ipv4() == self.listen.is_ipv4());
        all.sort_by_key(|ip| !ip.is_loopback());
        if all.is_empty() { vec![self.listen] } else { all }
    }
}

impl Server {
    /// The next event, unless `patience` runs out first.
    pub(crate) fn next(&self, patience: Duration) -> Option<Event> {
        match self.events.recv_timeout(patience) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Interrupted),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_loopback_goes_without_a_token() {
        let on = |listen: &str| ListenArgs {
            listen: listen.parse().unwrap(),
            port: 0,
            token: false,
            host_name: Vec::new(),
        };
        assert!(!on("127.0.0.1").needs_token() && !on("::1").needs_token());
        assert!(["0.0.0.0", "::", "192.0.2.7"].into_iter().all(|ip| on(ip).needs_token()));
        assert!(ListenArgs { host_name: vec!["den.test".into()], ..on("::1") }.needs_token());
    }
}
