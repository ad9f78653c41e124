// The open deck's state, which follows its files.

import { events, on } from "./dom.js";
import { get, Offline, pause, post } from "./server.js";
import { about, colorOf } from "./words.js";

export const deck = { key: null, state: null, cards: new Map(), failure: null };
export const SETTINGS = "\tsettings";
let following = null;

export const isWritable = () => Boolean(about.isStudio && deck.state?.writable);
export const categoryOf = (key) => deck.state?.categories?.find((each) => each.key === key);
export const categoryColor = (key) => colorOf(categoryOf(key)?.color ?? "");
export const ask = (name, values, signal) => get(name, { deck: deck.key, ...values }, signal);
export const tell = (name, values, options) => post(name, { deck: deck.key, ...values }, options);

export function followDeck(key) {
  if (key === deck.key) return;
  following?.abort();
  Object.assign(deck, { key, state: null, cards: new Map(), failure: null });
  if (key !== null) follow((following = new AbortController()).signal);
}

async function follow(signal) {
  while (!signal.aborted) {
    try {
      // A browser has six connections to one server, which hidden tabs must not use up.
      if (document.hidden && deck.state)
        await new Promise((resolve) => on(document, "visibilitychange", resolve, signal));
      // After a stop it asks for all, which is answered at once.
      const after = deck.failure ? "" : (deck.state?.version ?? "");
      const state = await ask("state", { after, changes: 1 }, signal);
      if (state && !signal.aborted) take(state);
    } catch (error) {
      if (signal.aborted) return;
      deck.failure = error;
      if (!(error instanceof Offline)) events.dispatchEvent(new Event("online"));
      await pause(700);
    }
  }
}

function take({ cards, changed, order, ...state }) {
  const known = cards ? new Map() : deck.cards;
  for (const card of cards ?? changed) known.set(card.key, card);
  Object.assign(deck, {
    state,
    failure: null,
    cards: order ? new Map(order.map((key) => [key, known.get(key)])) : known,
  });
  events.dispatchEvent(new Event("deck"));
}

// The cards in their order, each new one that is still unfinished at the end of its category.
export function allCards() {
  const drafts = new Map((deck.state.drafts ?? []).map((draft) => [draft.key, draft]));
  const cards = [...deck.cards.values()].map((card) =>
    drafts.has(card.key) ? { ...card, draft: true } : card,
  );
  for (const { key, category, texts } of drafts.values()) {
    if (key === SETTINGS || deck.cards.has(key)) continue;
    const topic = categoryOf(category)?.title ?? category;
    const card = {
      key,
      id: "",
      category,
      topic,
      copies: 1,
      sides: [],
      words: texts.join("\n"),
      questions: [],
      problems: [],
      draft: true,
    };
    cards.splice(cards.findLastIndex((each) => each.category === category) + 1 || cards.length, 0, card);
  }
  return cards;
}

// What this tab remembers of a deck, through a reload too.
export function memory(name, usual) {
  const key = `foxprint:${about.folder ?? ""}:${deck.key}:${name}`;
  const values = { ...usual, ...JSON.parse(sessionStorage.getItem(key)) };
  const change = (changes) => sessionStorage.setItem(key, JSON.stringify(Object.assign(values, changes)));
  return [values, change];
}
