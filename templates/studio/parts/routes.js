// The address after `#` names a deck, a screen and perhaps a card.

import { about } from "./words.js";

export function route() {
  const values = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const deck = about.isStudio ? (values.deck ?? null) : "";
  return { ...values, deck, screen: values.screen ?? (deck === null ? "start" : "cards") };
}

export function href(place) {
  const values = Object.entries({ deck: route().deck, ...place }).filter(([, value]) => value);
  return `#${new URLSearchParams(values)}`;
}

export function go(place, { silently = false, replacing = false } = {}) {
  if (silently) history.replaceState(null, "", href(place));
  else if (replacing) location.replace(href(place));
  else location.assign(href(place));
}

export const cardPlace = (key) => ({ screen: "card", key });
