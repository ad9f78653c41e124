// One card: its picture, large, and beside it its fields, or where nothing can be changed its clues.

import { badges, cardName, questionItem, showSides } from "../cards.js";
import { Form } from "../forms/form.js";
import { addCard, duplicate, remove } from "../parts/actions.js";
import { allCards, categoryColor, categoryOf, deck, isWritable, memory } from "../parts/deck.js";
import {
  button,
  choices,
  events,
  fill,
  h,
  icon,
  iconButton,
  isTyping,
  on,
  onFileDrop,
  redraw,
} from "../parts/dom.js";
import { problemList } from "../parts/problems.js";
import { cardPlace, go, href } from "../parts/routes.js";
import { passes } from "../parts/search.js";
import { t, wordOr } from "../parts/words.js";
import { setShape, setStage, showSide, side } from "../pictures.js";

let brought = null;

// Opens a card, which takes the picture once its fields are there.
export function openWithPicture(key, file) {
  brought = file;
  go(cardPlace(key));
}

export function cardScreen(main, now, signal) {
  let { key } = now;
  let picture = brought;
  brought = null;
  let [form, order] = [null, []];
  const [filters] = memory("filters", {});
  const [, keepOpened] = memory("opened", {});
  const sides = [side("front"), side("back")];
  const [heading, details, actions] = [h("h2"), h("div.details"), h("div.actions")];
  const flip = choices(
    "segments",
    t("view"),
    ["front", "back"].map((name) => [name, t(name)]),
    "front",
    (name) => (stage.dataset.shown = name),
  );
  const stage = h(
    "div.stage",
    { "data-lines": Boolean(filters.lines), "data-shown": "front" },
    h("div.sides", sides),
    flip,
  );
  const steps = [
    iconButton("previous", t("previous"), () => step(-1)),
    iconButton("next", t("next"), () => step(1)),
  ];
  const leave = () => go({ screen: "cards" });
  const back = h("a.button.quiet", { href: href({ screen: "cards" }) }, icon("back"), t("all-cards"));
  fill(
    main,
    h("div.card-head", back, h("div.steps", steps), heading, actions),
    h("div.bench", stage, details),
  );

  function neighbour(by) {
    const isShown = passes(filters);
    const keys = allCards()
      .filter((card) => card.key === key || isShown(card))
      .map((card) => card.key);
    return keys.includes(key) ? keys[keys.indexOf(key) + by] : undefined;
  }

  function step(by) {
    if (neighbour(by) !== undefined) go(cardPlace(neighbour(by)), { replacing: true });
  }

  function rename(newKey) {
    key = newKey;
    keepOpened({ key });
    go(cardPlace(key), { silently: true });
  }

  // A card whose id was changed in a text editor is the new one in the old one's place.
  function followRenaming() {
    const keys = [...deck.cards.keys()];
    const heir = keys[order.indexOf(key)];
    if (!deck.cards.has(key) && heir !== undefined && !order.includes(heir)) {
      rename(heir);
      form?.session.rename(heir);
    }
    order = keys;
  }

  function showHeading(card) {
    main.style.setProperty("--tone", categoryColor(card.category) ?? "var(--edge)");
    const marks = badges(card);
    redraw(heading, [card.id, card.topic, card.copies, card.outdated, card.draft], () => [
      h("b", cardName(card)),
      card.topic && h("span.topic", card.topic),
      marks,
    ]);
  }

  function showGone() {
    main.classList.add("gone");
    fill(actions);
    details.shown = heading.shown = null;
    fill(heading, h("b", t("card-gone")));
    fill(details, h("p", t("card-gone-help")));
  }

  function showReadOnly(card) {
    main.classList.add("reading");
    showHeading(card);
    showSides(sides, card);
    redraw(details, [card.problems, card.questions], () => [
      problemList(card.problems),
      card.questions.length > 0 &&
        h("div.quiz", { lang: deck.state.language }, card.questions.map(questionItem)),
      isWritable() &&
        button(t("change-in-settings"), () => go({ screen: "settings", card: card.id }), {
          kind: "primary",
          symbol: "pen",
        }),
    ]);
  }

  function showView(view) {
    if (view.key !== key) rename(view.key);
    main.classList.remove("gone");
    const topic = categoryOf(view.category)?.title ?? view.category;
    showHeading({
      id: view.isNew ? "" : view.id,
      category: view.category,
      topic,
      copies: 1,
      draft: view.isNew || view.status === "draft",
    });
    const words = view.groups
      .flatMap((group) => group.fields)
      .filter((field) => field.required)
      .map((field) => field.value);
    setShape(sides[0].parentElement, view.shape);
    showSide(sides[0], view.sides[0], view.sides[0] ? words.join(" ") : t("side-waits"));
    showSide(sides[1], view.sides[1], view.sides[1] ? t("back-of", { card: view.id }) : t("side-waits"));
    const about = deck.state.hasFixedCategories ? wordOr(`about-${view.category}`, "") : t("about-fields");
    redraw(lead, [about], () => about);
    if (details.firstChild !== lead) fill(details, lead, form.root);
    if (!actions.firstChild) fill(actions, cardActions());
    if (picture) form.dropPicture(picture);
    picture = null;
  }

  const another = () => addCard(form.view.category);
  const lead = h("p.lead");
  const cardActions = () => [
    iconButton("copy", t("duplicate"), async () => (await form.session.finish(), duplicate([key]))),
    iconButton("trash", t("delete"), async () => (await form.session.finish(), remove([key], leave))),
    button(t("new-card"), another, { kind: "primary", symbol: "add", title: t("new-card-keys") }),
  ];

  on(
    events,
    "deck",
    () => {
      setStage(stage, deck.state.stage);
      followRenaming();
      steps.forEach((each, index) => (each.disabled = neighbour(index ? 1 : -1) === undefined));
      if (isWritable() && deck.state.hasCards) {
        form ??= new Form(key, { onView: showView, onGone: showGone, signal });
        if (!details.firstChild) fill(details, lead, form.root);
        form.session.refresh();
      } else if (deck.cards.has(key)) {
        main.classList.remove("gone");
        showReadOnly(deck.cards.get(key));
      } else showGone();
    },
    signal,
  );

  on(
    document,
    "keydown",
    (event) => {
      if (event.defaultPrevented || event.target.closest("dialog") || !deck.state) return;
      const by = {
        PageUp: -1,
        PageDown: 1,
        ...(isTyping(event) || event.altKey ? {} : { ArrowLeft: -1, ArrowRight: 1 }),
      }[event.key];
      if (event.key === "Escape") leave();
      else if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && form?.view) another();
      else if (by) step(by);
      else return;
      event.preventDefault();
    },
    signal,
  );

  onFileDrop(main, (file) => form?.dropPicture(file), signal);
  keepOpened({ key });
}
