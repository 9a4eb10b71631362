//! Whom a limit counts.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// Who is asking. One IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl Client {
    /// The last address of `X-Forwarded-For`, which alone is the proxy's own word. Some proxies add the port.
    pub(super) fn forwarded(headers: &HeaderMap) -> Option<Self> {
        let header = headers.get_all("x-forwarded-for").iter().next_back()?;
        // The client writes the addresses before it, and could make those anything but text.
        let last = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
        let last = str::from_utf8(last).ok()?.trim();
        let address = match last.parse::<SocketAddr>() {
            Ok(with_port) => with_port.ip(),
            Err(_) => last.trim_matches(['[', ']']).parse().ok()?,
        };
        Some(address.into())
    }
}
