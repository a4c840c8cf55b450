//! Keeps other users of this machine, and other sites in the browser, away from the app.

use axum::http::{HeaderMap, HeaderName, Uri, header};
use subtle::ConstantTimeEq;

type Verdict = Result<(), &'static str>;

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Guard {
        Guard { port, token: format!("{:032x}", rand::random::<u128>()) }
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Scripts and styles are the same for everyone, so only the page itself needs the token.
    pub fn check_file(&self, uri: &Uri, headers: &HeaderMap) -> Verdict {
        self.check_site(headers)?;
        if matches!(uri.path(), "/" | "/index.html") { self.check_token(uri) } else { Ok(()) }
    }

    /// For all that reaches the app itself.
    pub fn check_app(&self, uri: &Uri, headers: &HeaderMap) -> Verdict {
        self.check_site(headers).and_then(|()| self.check_token(uri))
    }

    /// The Host check defeats DNS rebinding. Browsers always send an Origin with a WebSocket.
    fn check_site(&self, headers: &HeaderMap) -> Verdict {
        let is_ours = |name: HeaderName, scheme: &str| {
            let own =
                ["127.0.0.1", "localhost"].map(|host| format!("{scheme}{host}:{}", self.port));
            headers.get(name).map(|value| own.iter().any(|own| value == own))
        };
        if is_ours(header::HOST, "") == Some(true)
            && is_ours(header::ORIGIN, "http://") != Some(false)
        {
            Ok(())
        } else {
            Err("Only this app's own page, on this machine, may connect.")
        }
    }

    fn check_token(&self, uri: &Uri) -> Verdict {
        let given =
            uri.query().unwrap_or("").split('&').find_map(|pair| pair.strip_prefix("token="));
        if given.is_some_and(|given| given.as_bytes().ct_eq(self.token.as_bytes()).into()) {
            Ok(())
        } else {
            Err(
                "The token is missing or wrong. Open the address that `hopstone-cli serve` printed.",
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(path: &str, host: &str, origin: Option<&str>) -> Verdict {
        let mut headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
        headers.extend(origin.map(|origin| (header::ORIGIN, origin.parse().unwrap())));
        Guard { port: 80, token: "secret".into() }.check_app(&path.parse().unwrap(), &headers)
    }

    #[test]
    fn a_socket_needs_the_token_and_this_site() {
        assert!(check("/app?token=secret", "127.0.0.1:80", Some("http://127.0.0.1:80")).is_ok());
        assert!(check("/app?token=secret", "localhost:80", None).is_ok());
        assert!(check("/app", "127.0.0.1:80", None).is_err());
        assert!(check("/app?token=secre", "127.0.0.1:80", None).is_err());
        assert!(check("/app?token=secret", "rebound.example:80", None).is_err());
        assert!(check("/app?token=secret", "127.0.0.1:80", Some("http://127.0.0.1:81")).is_err());
        assert!(check("/app?token=secret", "127.0.0.1:80", Some("null")).is_err());
    }
}
