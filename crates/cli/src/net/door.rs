//! Who is let in.
//!
//! Any web page that the user has open can send requests to this computer. The `Origin` check stops
//! its scripts, and the `Host` check stops a name of its own that it has pointed here.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use crate::failure::{Failure, Outcome};

pub(super) struct Door {
    token: Option<String>,
    names: Vec<String>,
}

impl Door {
    /// Besides numeric addresses and `localhost`, it answers to `names`.
    pub(super) fn new(token: Option<String>, names: &[String]) -> Self {
        Self { token, names: names.iter().cloned().chain(["localhost".to_owned()]).collect() }
    }

    /// Lets a request in, or says why not.
    pub(super) fn admit(&self, uri: &Uri, headers: &HeaderMap) -> Result<(), &'static str> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        if !self.answers_to(host) {
            return Err("This server does not answer to that name. Start it with --host-name.");
        }
        let is_own = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, at)| at.eq_ignore_ascii_case(host))
        };
        if !text(header::ORIGIN).is_none_or(is_own) {
            return Err("Pages of other sites may not use this server.");
        }
        let mut pairs = uri.query().unwrap_or_default().split('&');
        let given = pairs.find_map(|pair| pair.strip_prefix("token=")).unwrap_or_default();
        if !self.token.as_ref().is_none_or(|token| is_same(token, given)) {
            return Err("The token is missing or wrong. Use the whole link that Sparring printed.");
        }
        Ok(())
    }

    fn answers_to(&self, host: &str) -> bool {
        let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
            return false;
        };
        let name = authority.host();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// 128 random bits, in hexadecimal.
pub(super) fn fresh_token() -> Outcome<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)
        .map_err(|error| Failure::job(format!("cannot make a token: {error}"), ""))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Takes as long wherever they differ, so that a token cannot be guessed by timing.
fn is_same(a: &str, b: &str) -> bool {
    let differences = a.bytes().zip(b.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    a.len() == b.len() && std::hint::black_box(differences) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(door: &Door, target: &str, host: &str, origin: Option<&str>) -> bool {
        let given = [(header::HOST, Some(host)), (header::ORIGIN, origin)];
        let headers = given.into_iter().filter_map(|(name, it)| Some((name, it?.parse().unwrap())));
        door.admit(&target.parse().unwrap(), &headers.collect()).is_ok()
    }

    #[test]
    fn it_answers_only_to_its_own_names() {
        let door = Door::new(None, &["den.test".to_owned()]);
        for host in ["127.0.0.1:80", "[::1]:80", "LocalHost:80", "den.test"] {
            assert!(admits(&door, "/", host, None), "{host}");
        }
        for host in ["", "other.test", "localhost.other.test", "other.test@localhost"] {
            assert!(!admits(&door, "/", host, None), "{host}");
        }
    }

    #[test]
    fn pages_from_elsewhere_are_refused() {
        let from = |origin| admits(&Door::new(None, &[]), "/", "localhost:80", Some(origin));
        assert!(from("http://localhost:80"));
        assert!(!["http://localhost:81", "https://other.test", "null", ""].into_iter().any(from));
    }

    #[test]
    fn the_whole_token_is_needed() {
        let door = Door::new(Some("abc".to_owned()), &[]);
        let at = |target| admits(&door, target, "localhost", None);
        assert!(at("/?token=abc") && at("/socket?x=1&token=abc"));
        assert!(
            !["/", "/?token=", "/?token=ab", "/?token=abcd", "/?token=abd"].into_iter().any(at)
        );
    }
}
