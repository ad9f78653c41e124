// What can be done to whole cards, from the grid and from a card's own screen.

import { allSaved } from "../forms/session.js";
import { allCards, categoryColor, categoryOf, deck, tell } from "./deck.js";
import { fill, h, labelled, select } from "./dom.js";
import { dialog, toast, trying } from "./notices.js";
import { cardPlace, go } from "./routes.js";
import { hasWord, mine, t } from "./words.js";

const undoing = () => ({ label: t("undo"), run: () => takeBack("undo") });

async function act(name, values) {
  await allSaved();
  return tell(name, values);
}

export const takeBack = trying(async (stack) => {
  await allSaved();
  if (deck.state[stack]) toast(t(`did-${stack}`, { step: mine(await tell(stack)) }));
});

export const addCard = trying(async (category) => go(cardPlace(await act("add", { category }))));

export function chooseAndAdd() {
  const { categories } = deck.state;
  if (categories.length < 2) return addCard(categories[0]?.key ?? "");
  const option = ({ key, title }) =>
    h(
      "button.option",
      { type: "button", "--tone": categoryColor(key), onclick: () => (opened.close(), addCard(key)) },
      h("b", title),
      deck.state.hasFixedCategories && hasWord(`about-${key}`) && h("span", t(`about-${key}`)),
    );
  const opened = dialog(t("which-category"), h("div.options", categories.map(option)), []);
  return opened;
}

export const duplicate = trying(async (keys) => {
  const copies = await act("duplicate", { keys });
  if (copies.length === 1) go(cardPlace(copies[0]));
  else toast(t("duplicated", { n: copies.length }));
});

// Undo brings a card back, but not what is in no file yet: so that asks first.
export const remove = trying(async (keys, then = () => {}) => {
  await allSaved();
  const run = async () => {
    const isFiled = keys.some((key) => deck.cards.has(key));
    await tell("remove", { keys });
    toast(t("removed", { n: keys.length }), isFiled && undoing());
    then();
  };
  const n = deck.state.drafts.filter((draft) => keys.includes(draft.key)).length;
  if (n)
    dialog(t("delete"), h("p", t("delete-unfinished", { n })), [{ label: t("delete"), kind: "danger", run }]);
  else await run();
});

export const reorder = trying((keys, category, before) => act("move", { keys, category, before }));

export function move(keys, then = () => {}) {
  const cards = allCards();
  const moved = cards.filter((card) => keys.includes(card.key));
  const known = deck.state.categories.map(({ key, title }) => [key, title]);
  const category = select(
    deck.state.hasFixedCategories ? known : [["", t("no-category")], ...known],
    moved[0].category,
    { onchange: list },
  );
  const before = select([]);
  function list() {
    const others = cards.filter(
      (card) => card.category === category.value && card.id && !keys.includes(card.key),
    );
    const label = (card) =>
      t("before-card", { card: `${card.id} · ${(card.questions[0]?.clue ?? card.words).slice(0, 40)}` });
    fill(
      before,
      h("option", { value: "" }, t("at-the-end")),
      others.map((card) => h("option", { value: card.key }, label(card))),
    );
  }
  async function run() {
    const n = await act("move", { keys, category: category.value, before: before.value });
    toast(
      n
        ? t("moved-unfinished", { n, category: categoryOf(category.value)?.title ?? "" })
        : t("moved", { n: keys.length }),
      !n && undoing(),
    );
    then();
  }
  list();
  dialog(
    t("move-cards", { n: keys.length }),
    [labelled(t("field-category"), category), labelled(t("place"), before)],
    [{ label: t("move"), run }],
  );
}
