// The socket: signing in by the cookie, noticing a silent line, and coming back.

import { pageId, post } from "./account.js";

// Together these notice a silent line within 12 seconds.
const QUIET_MS = 5000;
const ANSWER_MS = 7000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15000;

export class Connection {
  #listener;
  #socket = null;
  #timer = null;
  #state = "stopped"; // Or opening, up or waiting.
  #attempt = 0; // Tells an answer that is still wanted from one that is not.
  #failures = 0;
  #startedAt = null; // When the player asked to connect, until that is done.
  #isNew = false;
  #asked = false;

  /** The listener has `frame(messages)`, `lost(why)` and `ended(ending, farewell)`. */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  get isUp() {
    return this.#state === "up";
  }

  /** At the player's own wish, so it takes over from any other connection of theirs. */
  start({ isNew = false } = {}) {
    this.#isNew = isNew;
    this.#failures = 0;
    this.#startedAt = Date.now();
    this.#open(false);
  }

  stop() {
    this.#enter("stopped");
  }

  /** Do not wait for the timer: a phone has woken, or the player is asking. */
  check() {
    if (this.#state === "waiting") this.#open(true);
    else if (this.isUp && !this.#asked) this.#ping();
  }

  /** Nothing is queued or sent again, so a move happens once or not at all. */
  send(line) {
    this.#socket.send(JSON.stringify(line));
  }

  async #open(automatic) {
    const attempt = this.#enter("opening");
    const { problem, out, unreachable } = await post("renew", [], ANSWER_MS);
    if (attempt !== this.#attempt) return;
    if (out) return this.#end("signed-out", problem);
    if (problem) return this.#lose(unreachable ? "" : problem);
    const query = new URLSearchParams({ page: pageId });
    if (automatic) query.set("auto", 1);
    if (this.#startedAt) query.set("waited", Date.now() - this.#startedAt);
    if (this.#isNew) query.set("new", 1);
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws?${query}`);
    let refusal = "";
    this.#socket.onmessage = ({ data }) => {
      const messages = JSON.parse(data);
      const named = (name) => messages.find((message) => message.package === name);
      const lastLine = messages.findLast((message) => "line" in message)?.line ?? "";
      if (named("Page.Ended")) return this.#end(named("Page.Ended").data, lastLine);
      if (named("Char.Status")) {
        [this.#state, this.#failures, this.#startedAt, this.#isNew] = ["up", 0, null, false];
      }
      if (!this.isUp) return void (refusal = lastLine);
      this.#asked = false;
      this.#after(QUIET_MS, () => this.#ping());
      this.#listener.frame(messages);
    };
    this.#socket.onclose = () => this.#lose(refusal);
    this.#after(ANSWER_MS, () => this.#lose(""));
  }

  #ping() {
    this.#asked = true;
    this.#socket.send("");
    this.#after(ANSWER_MS, () => this.#lose(""));
  }

  #lose(why) {
    this.#enter("waiting");
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // At random, so that a restarted server is not met by everyone at once.
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#open(true));
    this.#listener.lost(why);
  }

  #end(ending, farewell) {
    this.stop();
    this.#listener.ended(ending, farewell);
  }

  #enter(state) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    [this.#socket, this.#state] = [null, state];
    return ++this.#attempt;
  }

  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
