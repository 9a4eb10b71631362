//! Two tabs with one store, one clock and one network.

use std::time::Duration;

use chrono::{NaiveDate, TimeDelta};
use masmorra_app::Host;
use masmorra_core::Rng;
use masmorra_scene::{Input, Storage};

use super::network::{SITE, SteppedNetwork};
use super::store::SharedStore;
use super::tab::Tab;
use crate::driver::WallClock;

/// A Monday, whose daily games are the smallest.
const FIRST_DAY: &str = "2027-01-11";
const SETTINGS: &str = "time turn-based\nanimation off\n";
const SECOND: Duration = Duration::from_secs(1);
/// More rounds of requests and answers than anything needs.
const MAX_ROUNDS: usize = 200;

pub(super) struct Browser {
    pub(super) network: SteppedNetwork,
    /// Each is `None` while it is closed. The one in front is open.
    tabs: [Option<Tab>; 2],
    pub(super) front: usize,
    stores: [SharedStore; 2],
    /// Whether the tab behind is on standby, and hears of changes to the storage. Otherwise the two are like a
    /// desktop's windows, which know nothing of each other.
    has_standby: bool,
    clock: WallClock,
    pub(super) today: NaiveDate,
    rng: Rng,
}

impl Browser {
    pub(super) fn new(mut rng: Rng) -> Self {
        let mut store = SharedStore::default();
        store.write("settings.txt", SETTINGS).unwrap();
        let mut browser = Self {
            network: SteppedNetwork::new(Rng::new(rng.bits())),
            tabs: [None, None],
            front: 0,
            stores: [store.for_another_tab(), store],
            has_standby: rng.chance(1, 2),
            clock: WallClock::at(&format!("{FIRST_DAY}T12:00:00Z")),
            today: FIRST_DAY.parse().unwrap(),
            rng,
        };
        browser.open_front();
        browser
    }

    pub(super) fn tab(&mut self) -> &mut Tab {
        self.tabs[self.front].as_mut().expect("the tab in front is open")
    }

    /// The tabs that must be up to date. A window behind may learn of a new game only when it is turned to.
    pub(super) fn informed_tabs(&mut self) -> impl Iterator<Item = &mut Tab> {
        let (front, has_standby) = (self.front, self.has_standby);
        self.open_tabs().filter(move |&(index, _)| index == front || has_standby).map(|(_, tab)| tab)
    }

    /// The open tabs, each with its index.
    pub(super) fn open_tabs(&mut self) -> impl Iterator<Item = (usize, &mut Tab)> {
        self.tabs.iter_mut().enumerate().filter_map(|(index, tab)| Some((index, tab.as_mut()?)))
    }

    /// Turns to the other tab, and opens it if it is closed.
    pub(super) fn switch_tab(&mut self) {
        let has_standby = self.has_standby;
        self.tab().look_away();
        self.tab().set_standby(has_standby);
        self.front = 1 - self.front;
        if self.tabs[self.front].is_none() {
            self.open_front();
        }
        self.tab().send(Input::FocusGained).set_standby(false);
    }

    pub(super) fn close_tab(&mut self) {
        self.switch_tab();
        self.tabs[1 - self.front] = None;
    }

    /// Says whether the page has come back to the screen that it was on.
    pub(super) fn reload(&mut self) -> bool {
        self.tab().look_away();
        let link = self.tab().reload_link();
        self.open_front();
        link.map(|link| self.tab().open("", &link)).is_some()
    }

    /// A new tab on a copy of the store and with no server, in which looking changes nothing.
    pub(super) fn inspector(&self) -> Tab {
        Tab::new(0, self.host(self.stores[0].snapshot()))
    }

    pub(super) fn has_file(&self, name: &str) -> bool {
        self.stores[0].has_file(name)
    }

    pub(super) fn pass_seconds(&mut self, seconds: u32) {
        self.exchange();
        for _ in 0..seconds {
            self.clock.pass(1);
            self.open_tabs().for_each(|(_, tab)| tab.pass(SECOND));
            self.network.send_heartbeats();
            self.exchange();
        }
    }

    pub(super) fn pass_days(&mut self, days: u32) {
        self.set_date(days.into());
        self.open_tabs().for_each(|(_, tab)| tab.pass(SECOND * 86_400 * days));
    }

    /// As after a flight to the west. No timer notices that.
    pub(super) fn go_back_a_day(&mut self) {
        self.set_date(-1);
        self.tab().send(Input::FocusGained);
    }

    /// Passes requests and answers to and fro, until there are no more.
    pub(super) fn exchange(&mut self) {
        for _ in 0..MAX_ROUNDS {
            let receivers = self.network.deliver();
            let news = self.stores.each_ref().map(|store| self.has_standby && store.take_news());
            if receivers.is_empty() && news == [false; 2] {
                return;
            }
            for (index, tab) in self.open_tabs() {
                if news[1 - index] {
                    tab.storage_changed();
                } else if receivers.contains(&index) {
                    tab.advance();
                }
            }
        }
        panic!("the tabs send or store again and again, without a pause");
    }

    fn set_date(&mut self, days_later: i64) {
        let time = TimeDelta::days(days_later);
        self.today += time;
        self.clock.pass(time.num_seconds());
    }

    fn open_front(&mut self) {
        let network = Box::new(self.network.for_tab(self.front));
        let host = Host { network: Some(network), ..self.host(self.stores[self.front].clone()) };
        self.tabs[self.front] = Some(Tab::new(self.rng.below(1_000_000), host));
    }

    fn host(&self, store: SharedStore) -> Host {
        Host {
            storage: Some(Box::new(store)),
            site: Some(SITE.to_owned()),
            calendar: self.clock.calendar(),
            never_quits: true,
            can_download: true,
            can_share: true,
            ..Host::default()
        }
    }
}
