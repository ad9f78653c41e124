// Phrases from elsewhere: completed from the phrasebook, suggested by it, or swapped with another card's.

import { ask, tell } from "../parts/deck.js";
import { button, fill, freshId, h, on } from "../parts/dom.js";
import { dialog, toast, trying } from "../parts/notices.js";
import { matcher, searchable } from "../parts/search.js";
import { t } from "../parts/words.js";
import { shownValue } from "./marks.js";

const COMPLETING_PAUSE = 120; // ms
const MOST_SWAPS = 40;

const groupOf = (form, key) =>
  form.view.groups.find((group) => group.fields.some((field) => field.key === key));

const wordsOf = (text) => shownValue(text, true).toLowerCase().split(/\s+/);

// What belonged to another phrase goes with it. What the author has just typed stays.
function pick(form, group, { values }, isReplacing) {
  const [phrase, ...others] = group.fields;
  const [before, after] = [form.session.first.get(phrase.key), values[phrase.name]].map(wordsOf);
  const isOther = after.filter((word) => before.includes(word)).length <= after.length / 2;
  const isOutdated = (field) => isOther && field.value === form.session.first.get(field.key);
  const replaced = others.filter((field) => isReplacing || !field.value || isOutdated(field));
  // The phrase comes last, so that what follows from it is proposed anew.
  for (const field of [...replaced, phrase]) form.apply(field.key, values[field.name] || null);
}

const offerContent = ({ values, takenBy }) => [
  h("b", shownValue(values.text)),
  takenBy ? h("span.taken", t("taken", { card: takenBy })) : h("span", values.meaning ?? ""),
];

// Makes the input a combobox, and gives it with its list.
export function completing(input, field, form) {
  const list = h("ul.completions", { id: freshId(), role: "listbox", "aria-label": t("completions") });
  let [offers, active, timer] = [[], -1, 0];
  for (const [name, value] of [
    ["role", "combobox"],
    ["aria-autocomplete", "list"],
    ["aria-controls", list.id],
  ])
    input.setAttribute(name, value);

  function show(found, index = -1) {
    [offers, active] = [found, index];
    const option = (offer, place) =>
      h(
        "li",
        {
          id: `${list.id}-${place}`,
          role: "option",
          "aria-selected": place === active,
          "aria-disabled": Boolean(offer.takenBy),
          onmousedown: (event) => (event.preventDefault(), take(offer)),
        },
        offerContent(offer),
      );
    fill(list, offers.map(option));
    list.hidden = !offers.length;
    input.setAttribute("aria-expanded", offers.length > 0);
    if (active < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `${list.id}-${active}`);
  }

  function take(offer) {
    if (offer.takenBy) return;
    show([]);
    pick(form, groupOf(form, field.key), offer, false);
  }

  async function look() {
    const text = input.value;
    const found =
      text.trim().length < 3 ? [] : await ask("offers", { key: form.session.key, text }).catch(() => []);
    if (text === input.value && document.activeElement === input) show(found);
  }

  on(input, "input", () => (clearTimeout(timer), (timer = setTimeout(look, COMPLETING_PAUSE))));
  on(input, "blur", () => show([]));
  on(input, "keydown", (event) => {
    if (!offers.length) return;
    if (event.key === "ArrowDown") show(offers, (active + 1) % offers.length);
    else if (event.key === "ArrowUp") show(offers, (active < 1 ? offers.length : active) - 1);
    else if (event.key === "Enter" && active >= 0) take(offers[active]);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  });
  show([]);
  return h("div.combobox", input, list);
}

// A dialog with a search field, whose `find` gives each option's content and what choosing it does.
function chooser(title, placeholder, find) {
  const list = h("div.options.listed");
  const search = h("input", {
    type: "search",
    placeholder,
    "aria-label": placeholder,
    oninput: trying(show),
  });
  async function show() {
    const text = search.value;
    const found = await find(text);
    const option = ({ content, run }) =>
      h("button.option", { type: "button", onclick: trying(() => (opened.close(), run())) }, content);
    if (text === search.value) fill(list, found.length ? found.map(option) : h("p.hint", t("none-found")));
  }
  const opened = dialog(title, [search, list], []);
  return show();
}

function suggest(form, group) {
  return chooser(t("suggestions"), t("suggest-about"), async (about) => {
    const offers = await ask("offers", { key: form.session.key, about });
    return offers.map((offer) => ({
      content: offerContent(offer),
      run: () => pick(form, group, offer, true),
    }));
  });
}

async function swap(form, { part }) {
  await form.session.finish();
  const { key } = form.session;
  const others = (await ask("parts", { key })).filter((other) => other.card !== key || other.part !== part);
  const run = async (other) => {
    await tell("swap", { key, part, otherKey: other.card, otherPart: other.part });
    toast(t("swapped", { card: other.id }));
  };
  return chooser(t("swap-with"), t("search"), (text) => {
    const matches = matcher(text);
    const found = others
      .filter((other) => matches(searchable(`${other.id} ${other.text}`)))
      .slice(0, MOST_SWAPS);
    return found.map((other) => ({
      content: [h("b", shownValue(other.text)), h("span", other.id)],
      run: () => run(other),
    }));
  });
}

export const partTools = (form, group) => [
  form.view.hasOffers &&
    button(
      t("suggest"),
      trying(() => suggest(form, group())),
      { kind: "small.quiet", symbol: "bulb" },
    ),
  button(
    t("swap"),
    trying(() => swap(form, group())),
    { kind: "small.quiet", symbol: "swap" },
  ),
];
