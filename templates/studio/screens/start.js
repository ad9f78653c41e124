// The folder's decks, the bundled ones, and the ways to a new one.

import { arrange, button, fileButton, fill, h, icon, on, onFileDrop, redraw } from "../parts/dom.js";
import { href } from "../parts/routes.js";
import { get, pause } from "../parts/server.js";
import { about, t } from "../parts/words.js";
import { setStage, side } from "../pictures.js";
import { openList, SHEETS } from "./list.js";
import { isBundled, KINDS, newDeck } from "./new-deck.js";

const LOOKING_PAUSE = 2000; // ms

function deckTile(key) {
  const [fan, title, facts] = [h("div.fan"), h("b", key.split("/").at(-1)), h("span", " ")];
  const root = h("li", h("a.deck", { href: href({ deck: key, screen: "cards" }) }, fan, title, facts));
  function show(cover) {
    setStage(fan, cover.stage);
    redraw(fan, cover.sides, () => cover.sides.map((each) => side("front", each, "")));
    fill(title, cover.title);
    fill(
      facts,
      t("n-cards", { n: cover.cards }),
      cover.errors > 0 && [" · ", h("span.wrong", t("n-errors", { n: cover.errors }))],
    );
  }
  return { root, show };
}

// Pasting is all that it takes to see the cards.
function listBox() {
  const show = () => openList(text.value, null);
  const text = h("textarea", {
    rows: 4,
    spellcheck: false,
    placeholder: t("list-example"),
    "aria-label": t("list-label"),
  });
  on(
    text,
    "input",
    (event) => event.inputType === "insertFromPaste" && text.value.trim().includes("\n") && show(),
  );
  const sheet = fileButton(t("choose-sheet"), SHEETS, (file) => openList(file, null));
  return h(
    "div.list-box",
    text,
    h("div.row", button(t("list-show"), show, { kind: "primary", symbol: "cards" }), sheet),
  );
}

export async function startScreen(main, now, signal) {
  const tiles = new Map();
  const [own, bundled] = [h("ul.decks"), h("ul.decks")];
  const ownSection = h("section", { hidden: true }, h("h2", t("your-decks")), h("p.hint", about.folder), own);
  const kind = ([name, { symbol }]) =>
    h(
      "button.option",
      { type: "button", onclick: () => newDeck({ kind: name }) },
      icon(symbol),
      h("b", t(`kind-${name}`)),
      h("span", t(`kind-${name}-note`)),
    );
  const decks = () => get("decks", {}, signal).catch(() => null);
  let keys = await decks();
  if (signal.aborted) return;
  fill(
    main,
    ownSection,
    h(
      "section.welcome",
      h("div", h("h2", t("welcome")), h("p", t("welcome-note")), listBox()),
      h("img", { src: "mascot.svg", alt: "" }),
    ),
    h("section", h("h2", t("start-new")), h("div.kinds", Object.entries(KINDS).map(kind))),
    h("section", h("h2", t("bundled-decks")), h("p.hint", t("bundled-note")), bundled),
  );

  onFileDrop(main, (file) => openList(file, null), signal);

  while (!signal.aborted) {
    for (const key of keys ?? []) if (!tiles.has(key)) tiles.set(key, deckTile(key));
    if (keys) {
      arrange(
        own,
        keys.filter((key) => !isBundled(key)).map((key) => tiles.get(key).root),
      );
      arrange(
        bundled,
        keys.filter(isBundled).map((key) => tiles.get(key).root),
      );
      ownSection.hidden = !own.firstChild;
      bundled.parentElement.hidden = !bundled.firstChild;
    }
    for (const key of keys ?? [])
      await get("cover", { deck: key }, signal).then(tiles.get(key).show, () => {});
    await pause(LOOKING_PAUSE);
    keys = document.hidden ? null : await decks();
  }
}
