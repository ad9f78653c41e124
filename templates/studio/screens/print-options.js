// What to print, where and how. The tab remembers it.

import { deck, memory, tell } from "../parts/deck.js";
import { button, checkbox, choices, h, icon, labelled, redraw, select } from "../parts/dom.js";
import { trying } from "../parts/notices.js";
import { about, t, wordOr } from "../parts/words.js";
import { download } from "./printed.js";

export const HOME = "home";
const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/i;

export function printOptions(onChange) {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const usual = {
    target: HOME,
    which: "all",
    paper,
    backs: about.backs[0],
    marks: about.marks[0],
    parts: ["cards", "rules"],
    inkSaver: false,
    withBase: false,
    sets: 1,
    gap: 0,
    bleed: 0,
    right: 0,
    down: 0,
  };
  const [wish, keep] = memory("print", usual);
  const [chosen] = memory("chosen", { keys: [] });
  const options = h("div.groups");
  let plan = null;

  const ids = () => chosen.keys.map((key) => deck.cards.get(key)?.id).filter(Boolean);
  const deckSizes = () => about.shops[wish.target]?.deckSizes ?? [];
  const fittingDeck = () =>
    deckSizes().toSorted((one, other) => Math.ceil(plan?.cards / one) - Math.ceil(plan?.cards / other))[0]; // the fewest orders
  const order = () => ({
    ...wish,
    ids: ids(),
    deckSize: deckSizes().length ? wish.deckSize || fittingDeck() : 0,
  });

  function change(changes) {
    keep(changes);
    showOptions();
    onChange();
  }

  const group = (title, ...content) =>
    h("div.group", { role: "group", "aria-label": title }, h("h3", title), h("div.fields", content));
  const list = (name, values, label = (value) => wordOr(`${name}-${value}`, value)) =>
    labelled(
      t(`print-${name}`),
      select(
        values.map((value) => [value, label(value)]),
        wish[name],
        { name, onchange: (event) => change({ [name]: event.target.value }) },
      ),
    );
  const flag = (name) =>
    checkbox(t(`print-${name}`), wish[name], (isOn) => change({ [name]: isOn }), { name });
  const number = (name, min, max, step) => {
    const onchange = ({ target }) =>
      target.reportValidity() && change({ [name]: Number(target.value || Math.max(min, 0)) });
    return labelled(
      t(`print-${name}`),
      h("input", { type: "number", name, min, max, step, value: wish[name], onchange }),
    );
  };
  const tile = (value, title, note, symbol) => [
    value,
    symbol && icon(symbol),
    h("span", h("b", title), h("span", note)),
  ];

  function whichCards() {
    const changed = plan?.changed ?? null;
    const tiles = [
      tile("all", t("which-all"), t("which-all-note")),
      tile(
        "chosen",
        t("which-chosen"),
        ids().length ? t("n-cards", { n: ids().length }) : t("which-chosen-note"),
      ),
      tile(
        "changed",
        t("which-changed"),
        changed === null ? t("which-changed-note") : t("n-cards", { n: changed }),
      ),
      ...(wish.target === HOME ? [tile("proof", t("which-proof"), t("which-proof-note"))] : []),
    ];
    const made = choices("tiles", t("print-which"), tiles, wish.which, (which) => change({ which }));
    made.querySelector("[value=chosen]").disabled = !ids().length;
    made.querySelector("[value=changed]").disabled = changed === null && wish.which !== "changed";
    return group(t("print-which"), made, deck.state.base && deck.state.hasCards && flag("withBase"));
  }

  function parts() {
    const toggled = (part, isOn) =>
      change({ parts: isOn ? [...wish.parts, part] : wish.parts.filter((each) => each !== part) });
    const offered = about.parts.filter((part) => plan?.parts?.includes(part) ?? true);
    return group(
      t("print-parts"),
      h(
        "div.checks",
        offered.map((part) =>
          checkbox(t(`part-${part}`), wish.parts.includes(part), (isOn) => toggled(part, isOn), {
            name: part,
          }),
        ),
      ),
    );
  }

  function deckSizeField() {
    const onchange = ({ target }) => target.reportValidity() && change({ deckSize: Number(target.value) });
    const input = h("input", {
      type: "number",
      min: 1,
      max: 9999,
      value: wish.deckSize || fittingDeck(),
      onchange,
    });
    return labelled(t("print-deckSize"), input, t("print-deckSize-note", { sizes: deckSizes().join(", ") }));
  }

  function fineTuning() {
    const shift =
      !["fold", "none"].includes(wish.backs) &&
      h("div.pair", number("right", -15, 15, "any"), number("down", -15, 15, "any"));
    const fields = h(
      "div.fields",
      list("marks", about.marks),
      h("div.pair", number("gap", 0, 50, "any"), number("bleed", 0, 10, "any")),
      shift,
    );
    return h(
      "details.group",
      { open: Boolean(wish.isTuning), ontoggle: ({ target }) => keep({ isTuning: target.open }) },
      h("summary", t("print-fine")),
      fields,
    );
  }

  function showOptions() {
    const isHome = wish.target === HOME;
    const focused = [...options.querySelectorAll("input, select, button")].indexOf(document.activeElement);
    const places = [
      tile(HOME, t("at-home"), t("at-home-note"), "home"),
      tile("shop", t("at-shop"), t("at-shop-note"), "shop"),
    ];
    const workbook = trying(async () => download(await tell("workbook"), `${deck.state.title}.xlsx`));
    redraw(
      options,
      [
        wish.target,
        fittingDeck(),
        wish.which,
        wish.backs,
        plan?.changed,
        plan?.parts,
        ids(),
        deck.state.base,
      ],
      () => [
        group(
          t("print-where"),
          choices("tiles", t("print-where"), places, isHome ? HOME : "shop", (place) =>
            change({
              target: place === HOME ? HOME : Object.keys(about.shops)[0],
              which: wish.which === "proof" ? "all" : wish.which,
            }),
          ),
          !isHome && list("target", Object.keys(about.shops), (key) => about.shops[key].name),
          deckSizes().length > 0 && deckSizeField(),
        ),
        whichCards(),
        isHome && parts(),
        isHome &&
          group(
            t("print-how"),
            h("div.pair", list("paper", about.papers), wish.which !== "proof" && number("sets", 1, 99, 1)),
            list("backs", about.backs),
            flag("inkSaver"),
          ),
        isHome && fineTuning(),
        group(t("export"), h("div.row", button(t("export-workbook"), workbook, { symbol: "download" }))),
      ],
    );
    options.querySelectorAll("input, select, button")[focused]?.focus();
  }

  // A plan tells what the deck has to offer.
  function show(newPlan) {
    plan = newPlan;
    // A game with a track can't be played without its board, but an expansion's owner has that.
    const needsBoard = deck.state.hasFixedCategories && !deck.state.base;
    if (!wish.isFitted)
      keep({ isFitted: true, parts: [...wish.parts, ...(needsBoard ? ["components"] : [])] });
    if (wish.which === "chosen" && !ids().length) keep({ which: "all" });
    showOptions();
  }

  return { root: options, wish, order, show };
}
