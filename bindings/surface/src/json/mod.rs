//! The surface as JSON lines: a request in, a reply out. `docs/bindings/serve.md` has the protocol.

pub(crate) mod fields;
pub(crate) mod value;

use serde_json::{Value as Json, json};
use sparring_core::spelling::unknown;

use self::fields::Fields;
use crate::generated::calls::CALLS;
use crate::status::Status;
use crate::{Fault, Objects, Word, catch_bugs};

/// The version of the protocol. Calls and fields are added without raising it.
pub const PROTOCOL: u32 = 1;

/// One call: its name, the names of its arguments, and its work.
pub(crate) type Call = (&'static str, &'static [&'static str], Work);
type Work = fn(&Fields, &Objects) -> Result<Json, Fault>;

/// The objects of one client, which end with it.
#[derive(Default)]
pub struct Client {
    objects: Objects,
}

impl Client {
    /// The reply to one line: to a request, or to an array of them. It has no line break.
    pub fn answer(&self, line: &[u8]) -> String {
        match serde_json::from_slice(line) {
            Ok(Json::Array(requests)) => requests.iter().map(|it| self.reply(it)).collect(),
            Ok(request) => self.reply(&request),
            Err(error) => return refuse(&format!("the line is not JSON: {error}")),
        }
        .to_string()
    }

    fn reply(&self, request: &Json) -> Json {
        let mut reply = match catch_bugs(|| self.carry_out(request)) {
            Ok(result) => Json::from_iter([("result", result)]),
            Err(fault) => refusal(fault),
        };
        if let Some(id) = request.get("id") {
            reply["id"] = id.clone();
        }
        reply
    }

    fn carry_out(&self, request: &Json) -> Result<Json, Fault> {
        let (Some(fields), Some(name)) = (request.as_object(), request["call"].as_str()) else {
            let text = r#"a request is an object with a `call`, such as {"call": "hello"}"#;
            return Err(Fault::new(Status::Request, text));
        };
        let fields = Fields(fields);
        if fields.read::<Option<u32>>("protocol")?.is_some_and(|wanted| wanted != PROTOCOL) {
            let text = format!("this release speaks protocol {PROTOCOL} only; update Sparring");
            return Err(Fault::new(Status::Request, text));
        }
        let (_, arguments, work) = find(name)?;
        let checked = fields.allow(arguments, &["call", "id", "protocol"]);
        checked.and_then(|()| work(&fields, &self.objects)).map_err(|fault| fault.within(name))
    }
}

/// The reply to a line that could not be taken for a request.
pub fn refuse(cause: &str) -> String {
    refusal(Fault::new(Status::Request, cause)).to_string()
}

fn refusal(fault: Fault) -> Json {
    json!({ "error": fault.text(), "status": fault.status().word() })
}

fn find(name: &str) -> Result<Call, Fault> {
    if name == "hello" {
        return Ok(("hello", &[], hello));
    }
    let found = CALLS.binary_search_by_key(&name, |call| call.0).map(|at| CALLS[at]);
    found.map_err(|_| {
        let names: Vec<_> = CALLS.iter().map(|call| call.0).collect();
        Fault::new(Status::Request, unknown("call", name, &names))
    })
}

fn hello(_: &Fields, _: &Objects) -> Result<Json, Fault> {
    let calls = Json::from_iter(CALLS.iter().map(|&(name, arguments, _)| (name, arguments)));
    Ok(json!({ "protocol": PROTOCOL, "version": env!("CARGO_PKG_VERSION"), "calls": calls }))
}
