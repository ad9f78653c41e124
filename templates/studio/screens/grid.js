// All cards of a deck, with search, filters and the quiz.

import { Tile } from "../cards.js";
import { addCard, chooseAndAdd, remove } from "../parts/actions.js";
import { allCards, deck, isWritable, memory } from "../parts/deck.js";
import {
  arrange,
  button,
  checkbox,
  choices,
  events,
  fill,
  h,
  isTyping,
  on,
  onFileDrop,
  redraw,
} from "../parts/dom.js";
import { toast } from "../parts/notices.js";
import { Place } from "../parts/place.js";
import { passes } from "../parts/search.js";
import { about, t } from "../parts/words.js";
import { go } from "../parts/routes.js";
import { loadPictures, setStage } from "../pictures.js";
import { openWithPicture } from "./card.js";
import { openList } from "./list.js";
import { newDeck } from "./new-deck.js";
import { Selection } from "./selection.js";

const VIEWS = ["fronts", "backs", "both", "quiz"];

export function gridScreen(main, now, signal) {
  const usual = {
    search: "",
    topic: "",
    title: "",
    troubled: false,
    lines: false,
    zoom: 200,
    view: about.isStudio ? "fronts" : "both",
  };
  const [filters, keep] = memory("filters", usual);
  const [last, keepLast] = memory("opened", {});
  const tiles = new Map();
  const [grid, nothing, banner, adding] = [
    h("div.grid"),
    h("div.nothing", { role: "status" }, t("loading")),
    h("div"),
    h("div.adding"),
  ];
  const selection = about.isStudio ? new Selection(grid, tiles, signal) : null;
  const change = (changes) => place.around(() => (keep(changes), showFilters()));

  const search = h("input.search", {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    value: filters.search,
    oninput: () => change({ search: search.value }),
  });
  const topic = h("select", {
    "aria-label": t("field-category"),
    onchange: () => change({ topic: topic.value, title: topic.selectedOptions[0].text }),
  });
  const zoom = h("input.zoom", {
    type: "range",
    min: 130,
    max: 520,
    step: 10,
    value: filters.zoom,
    title: t("zoom"),
    "aria-label": t("zoom"),
    oninput: () => change({ zoom: Number(zoom.value) }),
  });
  const troubled = checkbox(t("only-troubled"), filters.troubled, (isOn) => change({ troubled: isOn }), {
    id: "troubled",
  });
  const legend = h("p.legend", h("span.trim-key", t("trim-key")), h("span.safe-key", t("safe-key")));
  const tools = h(
    "div.tools",
    search,
    topic,
    choices(
      "segments",
      t("view"),
      VIEWS.map((view) => [view, t(`view-${view}`)]),
      filters.view,
      (view) => change({ view }),
    ),
    checkbox(t("lines"), filters.lines, (lines) => change({ lines })),
    troubled,
    zoom,
    adding,
  );
  const place = new Place(
    grid,
    () => Math.max(tools.getBoundingClientRect().bottom, document.getElementById("top").offsetHeight),
    signal,
  );
  fill(main, tools, banner, legend, grid, nothing);

  function showFilters() {
    Object.assign(grid.dataset, { view: filters.view, lines: filters.lines });
    grid.style.setProperty("--zoom", `${filters.zoom}px`);
    legend.hidden = !filters.lines || filters.view === "quiz";
    const isShown = passes(filters);
    for (const tile of tiles.values()) tile.root.hidden = !isShown(tile.card, tile.searched);
    const all = [...tiles.values()];
    troubled.hidden = !filters.troubled && !all.some(({ card }) => card.problems.length || card.draft);
    nothing.hidden = all.some((tile) => !tile.root.hidden);
    if (deck.state) redraw(nothing, [tiles.size > 0, isWritable()], () => (tiles.size ? noMatch() : empty()));
    loadPictures();
  }

  function clearFilters() {
    search.value = topic.value = "";
    troubled.control.checked = false;
    change({ search: "", topic: "", troubled: false });
  }

  const noMatch = () => [h("p", t("no-match")), button(t("show-all"), clearFilters)];
  const empty = () => [
    h("img", { src: "mascot.svg", alt: "" }),
    h("p", t(isWritable() ? "no-cards-yet" : "no-cards")),
    h("div.row", addButtons()),
  ];

  function addButtons() {
    if (!about.isStudio) return [];
    if (!isWritable())
      return [
        button(
          t(deck.state.hasCards ? "extend" : "make-variant"),
          () => newDeck({ base: deck.key, title: deck.state.title }),
          { kind: "primary", symbol: "add" },
        ),
      ];
    if (!deck.state.hasCards)
      return [
        button(t("change-cards"), () => go({ screen: "settings" }), { kind: "primary", symbol: "pen" }),
      ];
    return [
      button(t("add-list"), () => go({ screen: "list" }), {
        kind: tiles.size ? "terse" : "",
        symbol: "list",
      }),
      button(t("new-card"), () => (filters.topic ? addCard(filters.topic) : chooseAndAdd()), {
        kind: "primary",
        symbol: "add",
      }),
    ];
  }

  // The chosen category stays on offer while its file is broken.
  function showTopics(cards) {
    const topics = new Map([["", t("all-categories")]]);
    for (const { key, title } of deck.state.categories ?? []) topics.set(key, title);
    for (const card of cards) if (!topics.has(card.category)) topics.set(card.category, card.topic);
    if (!topics.has(filters.topic)) topics.set(filters.topic, filters.title);
    redraw(topic, [...topics], () => [...topics].map(([value, title]) => h("option", { value }, title)));
    Object.assign(topic, { value: filters.topic, hidden: topics.size < 2 });
  }

  function showBanner() {
    const examples = isWritable() ? deck.state.examples : [];
    redraw(
      banner,
      examples,
      () =>
        examples.length > 0 &&
        h(
          "div.banner",
          h("p", t("examples", { n: examples.length })),
          button(t("remove-examples", { n: examples.length }), () => remove(examples)),
        ),
    );
  }

  function show() {
    const cards = allCards();
    const keys = new Set(cards.map((card) => card.key));
    for (const key of tiles.keys()) if (!keys.has(key)) tiles.delete(key);
    for (const card of cards) {
      if (!tiles.has(card.key)) tiles.set(card.key, new Tile(card.key, selection?.choose));
      tiles.get(card.key).show(card, deck.state.language);
    }
    setStage(grid, deck.state.stage);
    arrange(
      grid,
      cards.map((card) => tiles.get(card.key).root),
    );
    redraw(adding, [tiles.size > 0, isWritable(), deck.state.hasCards], addButtons);
    showTopics(cards);
    showBanner();
    showFilters();
    selection?.show();
  }

  function returnToOpened() {
    const tile = tiles.get(last.key);
    if (!tile) return;
    keepLast({ key: null });
    tile.link.focus({ preventScroll: true });
    const { top, bottom } = tile.link.getBoundingClientRect();
    if (bottom < place.ceiling() || top > innerHeight) tile.link.scrollIntoView({ block: "center" });
  }

  function takeFile(file, target) {
    if (!isWritable() || !deck.state.hasCards) return;
    const key = target.closest(".card")?.dataset.key;
    if (deck.state.hasFixedCategories || !file.type.startsWith("image/")) openList(file);
    else if (key) openWithPicture(key, file);
    else toast(t("drop-on-card"));
  }

  on(events, "deck", () => (place.around(show), returnToOpened()), signal);
  onFileDrop(main, takeFile, signal);
  on(
    document,
    "keydown",
    (event) => {
      if (event.key !== "/" || isTyping(event)) return;
      event.preventDefault();
      search.focus();
    },
    signal,
  );
}
