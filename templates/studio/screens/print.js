// What to print and where, with the first sheet's picture; then the files.

import { allSaved } from "../forms/session.js";
import { deck, memory, SETTINGS, tell } from "../parts/deck.js";
import {
  button,
  checkbox,
  choices,
  events,
  fill,
  h,
  icon,
  labelled,
  on,
  redraw,
  select,
} from "../parts/dom.js";
import { failureNote, trying } from "../parts/notices.js";
import { problemItem } from "../parts/problems.js";
import { cardPlace, href } from "../parts/routes.js";
import { settingsLink } from "../parts/shell.js";
import { about, sizeName, t, wordOr } from "../parts/words.js";
import { setStage, side } from "../pictures.js";
import { download, runPrint } from "./printed.js";

const HOME = "home";
const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/i;

export function printScreen(main, now, signal) {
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
  let [plan, asking] = [null, null];
  const [options, picture, summary, hindrances, result] = [
    h("div.groups"),
    h("div.sheet"),
    h("p.summary", { role: "status" }),
    h("div"),
    h("div.result"),
  ];
  const start = button(t("make-files"), () => print(false), {
    kind: "primary.large",
    symbol: "print",
    disabled: true,
  });
  fill(
    main,
    h("h2.unseen", t("tab-print")),
    h(
      "div.split",
      options,
      h("div.beside.output", h("div.panel", summary, hindrances, start, result, picture)),
    ),
  );

  const ids = () => chosen.keys.map((key) => deck.cards.get(key)?.id).filter(Boolean);
  const deckSizes = () => about.shops[wish.target]?.deckSizes ?? [];
  const fittingDeck = () =>
    deckSizes().toSorted((one, other) => Math.ceil(plan?.cards / one) - Math.ceil(plan?.cards / other))[0]; // the fewest orders
  const order = () => ({
    ...wish,
    ids: ids(),
    deckSize: deckSizes().length ? wish.deckSize || fittingDeck() : 0,
  });
  const hasCards = () => wish.target !== HOME || wish.parts.includes("cards");

  function change(changes) {
    keep(changes);
    fill(result);
    showOptions();
    replan();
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

  async function replan() {
    asking?.abort();
    asking = new AbortController();
    picture.ariaBusy = "true";
    try {
      await allSaved();
      plan = await tell("plan", order(), { signal: asking.signal });
      if (!signal.aborted) showPlan();
    } catch (error) {
      if (error.name === "AbortError") return;
      start.disabled = true;
      for (const part of [summary, picture]) fill(part);
      fill(hindrances, failureNote(error));
    }
    picture.ariaBusy = null;
  }

  function showPlan() {
    showOptions();
    const { cards, sheets, size, errors, errorCount } = plan;
    const counted = [t("n-cards", { n: cards }), sheets !== undefined && t("on-n-sheets", { n: sheets })]
      .filter(Boolean)
      .join(" ");
    fill(
      summary,
      hasCards()
        ? [h("b", cards ? counted : t("nothing-to-print")), h("span", sizeName(size))]
        : h("b", t("no-cards-chosen")),
    );
    start.disabled =
      errorCount > 0 ||
      (hasCards() ? !cards && (wish.target !== HOME || wish.parts.length < 2) : !wish.parts.length);
    const opening = ({ card, ...problem }) =>
      deck.cards.has(card)
        ? h("a", { href: href(cardPlace(card)) }, t("open-card", { card }))
        : settingsLink(problem);
    const canDraft = wish.target === HOME && cards > 0;
    const drafts = deck.state.drafts.filter((draft) => draft.key !== SETTINGS);
    fill(
      hindrances,
      errorCount > 0 &&
        h(
          "div.failure",
          h("p", t("errors-first", { n: errorCount })),
          h(
            "ul.problems",
            errors.map((error) =>
              problemItem(error, {
                withPlace: !error.card && !settingsLink(error) && error.rule !== "empty-deck",
                more: opening(error),
              }),
            ),
          ),
          canDraft && button(t("make-draft"), () => print(true), { symbol: "print" }),
        ),
      drafts.length > 0 &&
        h(
          "p.standing",
          t("drafts-left-out", { n: drafts.length }),
          " ",
          h("a", { href: href(cardPlace(drafts[0].key)) }, t("finish")),
        ),
      drafts.length < deck.state.drafts.length &&
        h(
          "p.standing",
          t("settings-left-out"),
          " ",
          h("a", { href: href({ screen: "settings" }) }, t("finish")),
        ),
      deck.state.writable &&
        deck.state.examples.length > 0 &&
        h("p.standing", t("examples-print", { n: deck.state.examples.length })),
    );
    if (plan.stage) setStage(picture, plan.stage);
    fill(
      picture,
      plan.sheet && h("img.paper", { src: `data:image/png;base64,${plan.sheet}`, alt: t("first-sheet") }),
      plan.sides?.length > 0 &&
        h("div.sides", side("front", plan.sides[0], t("front")), side("back", plan.sides[1], t("back"))),
    );
  }

  async function print(draft) {
    if (result.ariaBusy) return;
    await runPrint({ ...order(), draft }, result, signal);
    if (!signal.aborted && wish.which !== "changed") replan();
  }

  on(
    events,
    "deck",
    () => {
      if (wish.which === "chosen" && !ids().length) keep({ which: "all" });
      showOptions();
      if (!result.ariaBusy) replan();
    },
    signal,
  );
}
