// Sends what is typed into a form, one request at a time. Until the server has it, this browser keeps it.

import { deck, SETTINGS } from "../parts/deck.js";
import { events, on } from "../parts/dom.js";
import { get, link, Offline, pause, post } from "../parts/server.js";
import { about } from "../parts/words.js";

const TYPING_PAUSE = 800; // ms, after which a sound card goes into its file
const RETRY = 700; // ms
const sessions = new Set();

// busy, saved, draft, conflict or failed
export const saving = { status: "saved" };

// A draft or a conflict belongs to the deck that was left. What is unsent still shows.
export function leaveDeck() {
  if (saving.status === "draft" || saving.status === "conflict") setStatus("saved");
}

function setStatus(status) {
  saving.status = status;
  events.dispatchEvent(new Event("saving"));
}

const storePrefix = () => `foxprint:unsent:${about.folder}:`;
export const fieldsOf = (view) => view.groups.flatMap((group) => group.fields);

export const allSaved = () => Promise.all([...sessions].map((session) => session.finish()));

// A card that was deleted meanwhile comes back as a new one, so that nothing typed is lost.
async function write(unsent, final) {
  const { deck: deckKey, key, category, changes, values } = unsent;
  try {
    return await post("write", { deck: deckKey, key, changes, final });
  } catch (error) {
    if (error.status !== 404 || key === SETTINGS || !changes.length) throw error;
    const all = Object.entries({
      ...values,
      ...Object.fromEntries(changes.map(({ field, value }) => [field, value])),
    });
    const revived = await post("add", { deck: deckKey, category });
    return post("write", {
      deck: deckKey,
      key: revived,
      changes: all.map(([field, value]) => ({ field, value, settles: true })),
      final,
    });
  }
}

// What an earlier page could not send, because the studio had stopped.
export async function sendLeftovers() {
  for (const name of Object.keys(localStorage).filter((each) => each.startsWith(storePrefix()))) {
    const stored = localStorage.getItem(name);
    const isSent = await write(JSON.parse(stored), true).then(
      () => true,
      () => false,
    );
    if (isSent && localStorage.getItem(name) === stored) localStorage.removeItem(name);
  }
}

export class Session {
  // `onView` gets each new view with the fields whose controls don't show its values yet.
  constructor(key, { onView, onGone, onFailure, signal }) {
    Object.assign(this, { deck: deck.key, key, onView, onGone, onFailure, signal });
    this.unsent = new Map();
    this.known = new Map(); // each field's value on the server, as its control last had it
    this.first = new Map(); // and as it was when the form was opened
    this.store = `${storePrefix()}${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
    sessions.add(this);
    on(signal, "abort", () =>
      this.finish().then(() => (this.work ?? Promise.resolve()).then(() => sessions.delete(this))),
    );
    on(window, "pagehide", () => this.leave(), signal);
  }

  set(field, value, { settles = false, isFinal = false } = {}) {
    this.unsent.set(field, { field, value, settles: settles || Boolean(this.unsent.get(field)?.settles) });
    this.isFinal = isFinal;
    this.keep();
    clearTimeout(this.timer);
    setStatus("busy");
    this.run();
  }

  finishSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.finish(), TYPING_PAUSE);
  }

  rename(key) {
    this.key = key;
  }

  refresh() {
    this.isStale = true;
    this.run();
  }

  // Resolves once all that can be filed is; at once if the studio has stopped.
  async finish() {
    clearTimeout(this.timer);
    if (!this.unsent.size && !this.work && this.view?.status !== "ready") return;
    this.isFinal = true;
    const work = this.run();
    while (this.work === work && link.isOnline) await Promise.race([work, pause(RETRY)]);
  }

  leave() {
    if (this.view?.status === "ready" && !this.unsent.size) {
      post("write", { deck: this.deck, key: this.key, final: true }, { keepalive: true }).catch(() => {});
    }
  }

  message() {
    const changes = [...this.unsent.values()].map((change) => ({
      ...change,
      expected: this.known.get(change.field),
    }));
    const own = fieldsOf(this.view ?? { groups: [] }).filter((field) => field.value !== null);
    const values = Object.fromEntries(own.map((field) => [field.key, field.value]));
    return { deck: this.deck, key: this.key, category: this.view?.category, changes, values };
  }

  keep() {
    if (this.unsent.size) localStorage.setItem(this.store, JSON.stringify(this.message()));
    else localStorage.removeItem(this.store);
  }

  // It starts once the click's work is done, so that changes made together are sent together.
  run() {
    this.work ??= Promise.resolve()
      .then(() => this.exchange())
      .finally(() => (this.work = null));
    return this.work;
  }

  async exchange() {
    while (this.unsent.size || this.isFinal || (this.isStale && !this.signal.aborted)) {
      const [sent, final] = [new Map(this.unsent), this.isFinal];
      const isWriting = sent.size > 0 || (final && this.view?.status === "ready");
      if (!isWriting && !this.isStale) break;
      this.isFinal = this.isStale = false;
      try {
        this.take(
          await (isWriting ? write(this.message(), final) : get("form", { deck: this.deck, key: this.key })),
          sent,
        );
      } catch (error) {
        if (!(error instanceof Offline)) return this.fail(error);
        await pause(RETRY);
        Object.assign(this, { isFinal: true, isStale: true });
      }
    }
    this.isFinal = false;
    return undefined;
  }

  // What was refused stays unsent, and is tried again with the next change to the deck.
  fail(error) {
    if (this.unsent.size) setStatus("failed");
    this.isFinal = this.unsent.size > 0;
    if (this.signal.aborted) return;
    if (error.status === 404 && !this.unsent.size) this.onGone();
    else this.onFailure(error);
  }

  take(view, sent) {
    Object.assign(this, { view, key: view.key });
    for (const [field, change] of sent) if (this.unsent.get(field) === change) this.unsent.delete(field);
    const news = new Set();
    for (const { key, value } of fieldsOf(view)) {
      if (!this.first.has(key)) this.first.set(key, value);
      if (this.unsent.has(key) && !sent.has(key)) continue;
      // A field that was emptied may have been filled with a proposal.
      const shown = sent.has(key)
        ? (sent.get(key).value ?? (this.unsent.has(key) || !value ? value : null))
        : this.known.get(key);
      if ((!sent.has(key) || shown === null) && JSON.stringify(shown) !== JSON.stringify(value))
        news.add(key);
      this.known.set(key, value);
    }
    this.keep();
    const isWaiting = this.unsent.size > 0 || view.status === "ready";
    if (view.status === "ready" && !this.unsent.size) this.finishSoon();
    setStatus(isWaiting ? "busy" : this.signal.aborted ? "saved" : view.status);
    if (!this.signal.aborted) this.onView(view, news);
  }
}
