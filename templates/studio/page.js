// Starts the page, and shows the screen that its address names.

import { leaveDeck, sendLeftovers } from "./forms/session.js";
import { deck, followDeck } from "./parts/deck.js";
import { events, on } from "./parts/dom.js";
import { go, route } from "./parts/routes.js";
import { announceAddress, get } from "./parts/server.js";
import { buildShell, showShell } from "./parts/shell.js";
import { about, loadWords } from "./parts/words.js";
import { cardScreen } from "./screens/card.js";
import { gridScreen } from "./screens/grid.js";
import { listScreen } from "./screens/list.js";
import { printScreen } from "./screens/print.js";
import { settingsScreen } from "./screens/settings.js";
import { startScreen } from "./screens/start.js";

const READING = { cards: gridScreen, card: cardScreen };
const SCREENS = {
  ...READING,
  start: startScreen,
  list: listScreen,
  settings: settingsScreen,
  print: printScreen,
};
const main = document.getElementById("screen");
let leaving = null;

function show() {
  const isFirst = !leaving;
  leaving?.abort();
  leaving = new AbortController();
  document.querySelector("dialog[open]")?.close();
  const now = route();
  if (now.deck !== deck.key) leaveDeck();
  followDeck(now.deck);
  const screen = (about.isStudio ? SCREENS : READING)[now.screen] ?? gridScreen;
  main.replaceChildren();
  main.className = now.screen;
  main.style.removeProperty("--tone");
  scrollTo(0, 0);
  if (!isFirst) main.focus({ preventScroll: true });
  showShell();
  screen(main, now, leaving.signal);
  if (deck.state) events.dispatchEvent(new Event("deck"));
}

history.scrollRestoration = "manual";
await loadWords(get);
buildShell();
if (about.isStudio) {
  announceAddress(about.folder);
  await sendLeftovers();
  if (!location.hash && (await get("decks")).includes("."))
    go({ deck: ".", screen: "cards" }, { silently: true });
  // A file that misses its target must not take the page's place.
  for (const name of ["dragover", "drop"]) {
    on(window, name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }
}
on(window, "hashchange", show);
show();
