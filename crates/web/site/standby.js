// Which tabs talk to the server: those in sight, or else the one that was in sight last. The others are on standby.
//
// Without HTTP/2 a browser opens only six connections to a site, so a stream for each tab would leave none for a
// request. Web Locks would do this job, but a page that is served over plain HTTP has none.

/** In milliseconds. A tab with a stream hears from the server every ten seconds, unless it has crashed or is frozen. */
const LEASE = 25_000;

export class Standby {
  /** Called when `isOn` may have changed. */
  onChange = () => {};

  #channel;
  /** When this tab was last in sight. One that never was has a small number of its own. */
  #seenAt = Math.random();
  /** The timer that ends another tab's lease, or 0 if none has one. */
  #leaseTimer = 0;
  #hasGone = false;

  /** @param {string} site */
  constructor(site) {
    this.#channel = new BroadcastChannel(`masmorra/standby ${site}`);
  }

  get isOn() {
    return document.hidden && this.#leaseTimer !== 0;
  }

  listen() {
    this.#channel.addEventListener("message", ({ data: seenAt }) => {
      if (seenAt === null) this.#endLease();
      else if (seenAt > this.#seenAt) this.#grantLease();
    });
    document.addEventListener("visibilitychange", () => {
      this.#seenAt = Date.now();
      this.#endLease();
    });
    addEventListener("pageshow", () => (this.#hasGone = false));
    addEventListener("pagehide", () => {
      this.#hasGone = true;
      this.#channel.postMessage(null);
    });
  }

  /** Tells the other tabs that this one talks to the server. */
  renewLease() {
    if (!this.isOn && !this.#hasGone) this.#channel.postMessage(document.hidden ? this.#seenAt : Date.now());
  }

  #grantLease() {
    const wasOn = this.isOn;
    clearTimeout(this.#leaseTimer);
    this.#leaseTimer = setTimeout(() => this.#endLease(), LEASE);
    if (this.isOn !== wasOn) this.onChange();
  }

  #endLease() {
    clearTimeout(this.#leaseTimer);
    this.#leaseTimer = 0;
    this.onChange();
  }
}
