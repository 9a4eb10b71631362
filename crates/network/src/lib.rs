//! The app's requests on a desktop, each on a thread of its own.
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use masmorra_scene::{Inbox, Network, Request};
use ureq::Agent;

/// The app gives up sooner, but cannot end a thread that waits on a dead connection. These do.
const POST_TIMEOUT: Duration = Duration::from_secs(30);
const STREAM_LIFETIME: Duration = Duration::from_secs(3600);

/// Speaks HTTP and HTTPS.
pub struct HttpClient {
    agent: Agent,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl HttpClient {
    /// `wake` is called, from any thread, whenever something has come.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let config = Agent::config_builder()
            .user_agent("masmorra")
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(POST_TIMEOUT))
            .timeout_global(Some(STREAM_LIFETIME));
        Self { agent: config.build().into(), wake: Arc::new(wake) }
    }
}

impl Network for HttpClient {
    fn send(&mut self, request: Request, inbox: Inbox) {
        let (agent, wake) = (self.agent.clone(), Arc::clone(&self.wake));
        let exchange = move || {
            // To the app every failure is the same: the response closes early.
            exchange(&agent, request, &inbox, wake.as_ref()).ok();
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
    let response = match request.body {
        Some(body) => {
            let post = builder.method("POST").header("content-type", "application/json").body(body)?;
            agent.run(agent.configure_request(post).timeout_global(Some(POST_TIMEOUT)).build())?
        }
        None => agent.run(builder.body(())?)?,
    };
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
