//! Limits on what is held open: connections and streams.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use masmorra_online::RefusalCode as Code;

use super::{Client, lock};
use crate::refusal::Refusal;

/// Something that is held open, with a limit in all and one for each address.
pub(crate) struct Quota {
    name: &'static str,
    max_total: usize,
    max_of_address: usize,
    held: Mutex<PermitCounts>,
}

#[derive(Default)]
struct PermitCounts {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// Gives its place back when dropped.
pub(crate) struct Permit(Arc<Quota>, Client);

impl Quota {
    pub(super) fn new(name: &'static str, max_total: usize, max_of_address: usize) -> Arc<Self> {
        Arc::new(Self { name, max_total, max_of_address, held: Mutex::default() })
    }

    pub(crate) fn take(self: &Arc<Self>, client: Client) -> Result<Permit, Refusal> {
        let Self { name, max_total, max_of_address, .. } = **self;
        let mut held = lock(&self.held);
        if held.total >= max_total {
            return Err(Refusal::new(
                Code::TooManyConnections,
                format!("the server has all the {max_total} {name} that it can"),
            ));
        }
        let of_address = held.by_client.entry(client).or_default();
        if *of_address >= max_of_address {
            return Err(Refusal::new(
                Code::TooManyConnections,
                format!("one address may have at most {max_of_address} {name}"),
            ));
        }
        *of_address += 1;
        held.total += 1;
        Ok(Permit(Arc::clone(self), client))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Self(quota, client) = self;
        let mut held = lock(&quota.held);
        held.total -= 1;
        let of_address = held.by_client.get_mut(client).expect("a permit was counted");
        *of_address -= 1;
        if *of_address == 0 {
            held.by_client.remove(client);
        }
    }
}
