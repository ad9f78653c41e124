// A control for each kind of field. Each has its `input`, perhaps a `root` around that, and `set`.

import { categoryOf, deck } from "../parts/deck.js";
import { button, checkbox, choices, fileButton, fill, freshId, h, onFileDrop, select } from "../parts/dom.js";
import { trying } from "../parts/notices.js";
import { put } from "../parts/server.js";
import { colorOf, languageName, t, wordOr } from "../parts/words.js";
import { phraseControl } from "./phrase.js";
import { numberOrText, tableControl, trackControl } from "./tables.js";

const PICTURES = ".jpg,.jpeg,.png,.webp,.svg";
const ONCE_DONE = ["id", "category", "size", "phrase_language"]; // half of one of these would only be an error

function choiceLabel(field, choice) {
  if (field.name === "category") return categoryOf(choice)?.title ?? choice;
  if (field.name.endsWith("language")) return languageName(choice);
  return wordOr(`${field.name}-${choice}`, String(choice));
}

function typed(field, change, { read = (text) => text, write = String, tag = "input", ...properties } = {}) {
  const isLate = ONCE_DONE.includes(field.name);
  const send = () => change(input.value.trim() ? read(input.value.trim()) : null, isLate);
  const input = h(tag, { autocomplete: "off", [isLate ? "onchange" : "oninput"]: send, ...properties });
  const update = ({ usual }) =>
    (input.placeholder = usual === null ? wordOr(`example-${field.name}`, "") : write(usual));
  return { input, update, set: (value) => (input.value = value === null ? "" : write(value)) };
}

// The usual values in a list, and a field for any other.
function openChoice(field, { change, label }) {
  const other = typed(field, change, { "aria-label": t("other-value", { label }) });
  const onchange = () => {
    other.input.hidden = Boolean(input.value);
    if (input.value) change(input.value, true);
    else other.input.focus();
  };
  const input = select(
    [...field.choices.map((choice) => [choice, choiceLabel(field, choice)]), ["", t("other")]],
    "",
    { onchange },
  );
  function set(value) {
    other.input.hidden = field.choices.includes(value);
    input.value = other.input.hidden ? value : "";
    other.set(other.input.hidden ? null : value);
  }
  return { input, root: h("div.row.even", input, other.input), set, update: other.update };
}

function textControl(field, tools) {
  if (field.choices.length && field.name !== "category") return openChoice(field, tools);
  if (!field.choices.length) return typed(field, tools.change);
  const list = h(
    "datalist",
    { id: freshId() },
    field.choices.map((value) => h("option", { value })),
  );
  const made = typed(field, tools.change, { list: list.id });
  return { ...made, root: h("div", made.input, list) };
}

function choiceControl(field, { change }) {
  const options = field.choices.map((choice, index) => [String(index), choiceLabel(field, choice)]);
  const input = select([["", "–"], ...options], "", {
    onchange: () => change(field.choices[input.value] ?? null, true),
  });
  function set(value) {
    const index = field.choices.findIndex((choice) => String(choice) === String(value ?? field.usual));
    input.value = index < 0 ? "" : index;
    input.options[0].hidden = field.required || !field.label;
  }
  return { input, set };
}

function flagControl(field, { change, label }) {
  const root = checkbox(label, false, (isOn) => change(isOn, true));
  return {
    input: root.firstChild,
    root,
    isLabelled: true,
    set: (value) => (root.firstChild.checked = value === true),
  };
}

function listControl(field, { change }, read) {
  const split = (text) =>
    text
      .split(field.label ? "\n" : /[,;\s]+/)
      .map((item) => item.trim())
      .filter(Boolean)
      .map(read);
  const write = (value) => [value].flat().join(field.label ? "\n" : ", ");
  return typed(field, change, { read: split, write, tag: field.label ? "textarea" : "input" });
}

function jsonControl(field, { change }) {
  const onchange = () => {
    try {
      change(input.value.trim() ? JSON.parse(input.value) : null, true);
      fill(fault);
    } catch {
      fill(fault, t("no-json"));
    }
  };
  const [input, fault] = [
    h("textarea.code", { spellcheck: false, onchange }),
    h("p.hint", { role: "alert" }),
  ];
  return {
    input,
    root: h("div", input, fault),
    set: (value) => (input.value = value === null ? "" : JSON.stringify(value, null, 1)),
  };
}

function swatches(field, { change, label }, content) {
  const input = choices(
    "swatches",
    label,
    field.choices.map((choice) => [choice, content(choice)]),
    null,
    (choice) => change(choice, true),
  );
  let { value, usual } = field;
  const show = () =>
    input
      .querySelectorAll("input[type=radio]")
      .forEach((radio) => (radio.checked = radio.value === (value ?? usual)));
  return {
    input,
    set: (given) => ((value = given), show()),
    update: (now) => (({ value, usual } = now), show()),
  };
}

function colorControl(field, tools) {
  const made = swatches(field, tools, (name) =>
    h("span.swatch", { "--tone": colorOf(name) }, h("span.unseen", wordOr(`color-${name}`, name))),
  );
  const own = h("input", {
    type: "color",
    title: t("own-color"),
    "aria-label": t("own-color"),
    onchange: () => tools.change(own.value.toUpperCase(), true),
  });
  const update = (now) => (
    made.update(now),
    (own.value = colorOf(now.value ?? now.usual ?? "") ?? "#888888")
  );
  return { ...made, update, root: h("div.row", made.input, own) };
}

function pictureControl(field, tools) {
  const { form, change } = tools;
  const takeFile = trying(async (file) =>
    form.apply(field.key, await put("picture", { deck: deck.key, name: file.name }, file)),
  );
  const upload = fileButton(t("choose-picture"), PICTURES, takeFile);
  if (field.name === "emblem") {
    const made = swatches(field, tools, (src) =>
      h("img.emblem", { src, alt: wordOr(`emblem-${src.match(/(\w+)\.svg/)[1]}`, src) }),
    );
    return { ...made, root: h("div.row", made.input, upload) };
  }
  const list = h(
    "datalist",
    { id: freshId() },
    field.choices.map((value) => h("option", { value })),
  );
  const input = h("input", {
    type: "text",
    list: list.id,
    placeholder: t("drop-picture"),
    onchange: () => change(input.value.trim() || null, true),
  });
  const clear = button(t("remedy-remove"), () => (form.apply(field.key, null), input.focus()), {
    kind: "quiet",
  });
  const root = h("div.row.drop", input, list, upload, clear);
  onFileDrop(root, takeFile);
  return { input, root, takeFile, set: (value) => ((input.value = value ?? ""), (clear.hidden = !value)) };
}

const CONTROLS = {
  text: textControl,
  long: (field, { change }) => typed(field, change, { tag: "textarea", rows: 2 }),
  number: (field, { change }) => typed(field, change, { read: numberOrText, inputMode: "decimal" }),
  words: (field, tools) => listControl(field, tools, String),
  numbers: (field, tools) => listControl(field, tools, numberOrText),
  phrase: phraseControl,
  choice: choiceControl,
  flag: flagControl,
  json: jsonControl,
  color: colorControl,
  picture: pictureControl,
  table: tableControl,
  track: trackControl,
};

export const control = (field, tools) => CONTROLS[field.kind](field, tools);
