// Controls for a whole list: a table of rows, and the track.

import { categoryColor, categoryOf } from "../parts/deck.js";
import { button, fill, h, iconButton } from "../parts/dom.js";
import { t } from "../parts/words.js";

// What is no number is sent as it is, for lint to explain.
export const numberOrText = (text) =>
  /^[+-]?\d{1,15}([.,]\d+)?$/.test(text) ? Number(text.replace(",", ".")) : text;

export function tableControl(field, { form, change, label }) {
  let rows = [];
  const body = h("tbody");
  const send = (isFinal) =>
    change(
      rows.filter((row) => Object.keys(row).length).map((row) => ({ ...row })),
      isFinal,
    );

  // Of a text by language, the one that prints.
  function cell(row, index, [key, kind]) {
    const byLanguage = row[key]?.constructor === Object ? row[key] : null;
    const { language } = form.view;
    const oninput = () => {
      const text = input.value.trim();
      if (!text) delete row[key];
      else
        row[key] = byLanguage
          ? { ...byLanguage, [language]: text }
          : kind === "number" || key === "tricks"
            ? numberOrText(text)
            : text;
      send(false);
    };
    const value = (byLanguage ? byLanguage[language] : row[key]) ?? "";
    const input = h("input", {
      value,
      oninput,
      autocomplete: "off",
      "aria-label": t("in-row", { column: t(`column-${key}`), n: index + 1 }),
    });
    return h("td", input);
  }

  function show() {
    const removing = (index) => () => (rows.splice(index, 1), show(), add.focus(), send(true));
    fill(
      body,
      rows.map((row, index) =>
        h(
          "tr",
          field.choices.map((column) => cell(row, index, column)),
          h("td", iconButton("close", t("remove-row", { n: index + 1 }), removing(index))),
        ),
      ),
    );
  }

  const add = button(
    t("add-row"),
    () => (rows.push({}), show(), body.lastChild.querySelector("input").focus()),
    { kind: "small", symbol: "add" },
  );
  const head = h(
    "thead",
    h(
      "tr",
      field.choices.map(([key]) => h("th", { scope: "col" }, t(`column-${key}`))),
      h("td"),
    ),
  );
  const input = h("div", { role: "group", "aria-label": label }, h("table", head, body), add);
  return { input, set: (value) => ((rows = structuredClone(Array.isArray(value) ? value : [])), show()) };
}

export function trackControl(field, { form, change, label }) {
  let [own, usual] = [null, field.usual];
  const spaces = h("div.track");
  const current = () => own ?? usual;
  const send = (track, focus) => {
    own = track;
    show();
    change(track, true);
    spaces.querySelectorAll("button")[focus]?.focus();
  };
  const following = (key) => field.choices[(field.choices.indexOf(key) + 1) % field.choices.length];

  function show() {
    const space = (key, index) => {
      const title = t("space", { n: index + 1, category: categoryOf(key)?.title ?? key });
      return h("button", {
        type: "button",
        title,
        "aria-label": title,
        "--tone": categoryColor(key),
        onclick: () => send(current().with(index, following(key)), index),
      });
    };
    fill(spaces, current().map(space));
    if (document.activeElement !== count) count.value = current().length;
    tools.hidden = !own;
  }

  function resize() {
    const [track, length] = [current(), Math.min(Math.max(Math.round(count.value), 1), 999)];
    const turn = [...new Set(track)];
    send(Array.from({ length }, (_, index) => track[index] ?? turn[index % turn.length]));
  }

  const count = h("input", { type: "number", min: 1, max: 999, onchange: resize });
  const reset = button(t("usual-track"), () => (form.apply(field.key, null), spaces.firstChild?.focus()), {
    kind: "small",
  });
  const tools = h("div.row", h("label.inline", count, t("spaces")), reset);
  const input = h("div", { role: "group", "aria-label": label }, spaces, tools);
  const update = (now) => {
    if (JSON.stringify(usual) === JSON.stringify(now.usual)) return;
    usual = now.usual;
    if (!own) show();
  };
  return { input, update, set: (value) => ((own = Array.isArray(value) ? value : null), show()) };
}
