//! The app's requests on a desktop, each on a thread of its own.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use masmorra_scene::{Inbox, Network, Request};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

/// The app gives up sooner, but cannot end a thread that waits on a dead connection. These do.
const POST_TIMEOUT: Duration = Duration::from_secs(30);
const STREAM_LIFETIME: Duration = Duration::from_secs(3600);

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Speaks HTTP and HTTPS, with the system's certificates and proxy.
pub struct HttpClient {
    agent: Agent,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl HttpClient {
    /// `wake` is called, from any thread, whenever something has come.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, which a board game can do without"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(provider));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent("masmorra")
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(POST_TIMEOUT));
        Self { agent: config.build().into(), wake: Arc::new(wake) }
    }
}

impl Network for HttpClient {
    fn send(&mut self, request: Request, inbox: Inbox) {
        let agent = self.agent.clone();
        let wake = Arc::clone(&self.wake);
        let exchange = move || {
            // To the app a failure is a response that closes early.
            if exchange(&agent, request, &inbox, wake.as_ref()).is_err_and(|error| is_from_tls(&error)) {
                inbox.set_insecure();
            }
            drop(inbox);
            wake();
        };
        // So it is if there is no thread to be had.
        std::thread::Builder::new().spawn(exchange).ok();
    }

    fn random_bytes(&mut self) -> [u8; 16] {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has random numbers");
        bytes
    }
}

fn exchange(agent: &Agent, request: Request, inbox: &Inbox, wake: &dyn Fn()) -> Result<(), ureq::Error> {
    let mut builder = ureq::http::Request::builder().uri(request.url);
    if let Some(token) = request.bearer_token {
        builder = builder.header("authorization", format!("Bearer {token}"));
    }
    let (builder, lifetime) = match request.body {
        Some(_) => (builder.method("POST").header("content-type", "application/json"), POST_TIMEOUT),
        None => (builder, STREAM_LIFETIME),
    };
    let request = builder.body(request.body.unwrap_or_default())?;
    let is_local = request.uri().host().is_some_and(|host| LOOPBACK_HOSTS.contains(&host));
    let proxy = if is_local { None } else { agent.config().proxy().cloned() };
    let response =
        agent.run(agent.configure_request(request).proxy(proxy).timeout_global(Some(lifetime)).build())?;
    inbox.set_status(response.status().as_u16());

    let mut body = response.into_body().into_reader();
    let mut chunk = [0; 8192];
    while inbox.is_wanted() {
        let length = body.read(&mut chunk)?;
        if length == 0 {
            break;
        }
        inbox.push(&chunk[..length]);
        wake();
    }
    Ok(())
}

fn is_from_tls(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Io(error) => error.get_ref().is_some_and(|cause| cause.is::<rustls::Error>()),
        error => matches!(error, ureq::Error::Tls(_) | ureq::Error::Rustls(_)),
    }
}
