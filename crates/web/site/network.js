// The game's requests to the page's own server.

/** @import { Inbox, Network } from "./masmorra.js" */

/** In milliseconds. The game gives up sooner, but lets a request that changes something run its course. */
const POST_TIMEOUT = 30_000;

/** @implements {Network} */
export class BrowserNetwork {
  site = new URL(".", location.href).href;
  /** Whether the game has made any request. */
  isUsed = false;
  /** Called whenever something has come. */
  onReceived = () => {};

  /** @type {Map<Inbox, AbortController>} */
  #streams = new Map();

  /**
   * @param {string} url
   * @param {string | undefined} token
   * @param {string | undefined} body none for a stream of events
   * @param {Inbox} inbox
   */
  async send(url, token, body, inbox) {
    this.isUsed = true;
    const stream = new AbortController();
    if (body === undefined) this.#streams.set(inbox, stream);
    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    if (body !== undefined) headers.set("content-type", "application/json");
    const signal = body === undefined ? stream.signal : AbortSignal.timeout(POST_TIMEOUT);
    try {
      const response = await fetch(url, { method: body === undefined ? "GET" : "POST", headers, body, signal, cache: "no-store" });
      inbox.setStatus(response.status);
      await this.#read(response, inbox);
    } catch {
      // To the game every failure is the same: the response closes early.
    }
    this.#streams.delete(inbox);
    inbox.free();
    this.onReceived();
  }

  /**
   * @param {number} count
   * @returns {Uint8Array}
   */
  randomBytes(count) {
    return crypto.getRandomValues(new Uint8Array(count));
  }

  /** Ends the streams that the game has let go of, so that the opponent sees the player leave. */
  closeUnwanted() {
    for (const [inbox, stream] of this.#streams) if (!inbox.isWanted()) stream.abort();
  }

  /** @returns {Promise<boolean>} whether it is masmorra's own server, and no static host */
  async hasServer() {
    try {
      const response = await fetch(new URL("server.json", this.site), { cache: "no-cache" });
      return (await response.json()).online === true;
    } catch {
      return false;
    }
  }

  /**
   * @param {Response} response
   * @param {Inbox} inbox
   */
  async #read(response, inbox) {
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      inbox.push(chunk.value);
      this.onReceived();
    }
  }
}
