// A pasted list or a spreadsheet, beside the cards that it would make. Nothing is written until they are accepted.

import { shownValue } from "../forms/marks.js";
import { deck, isWritable, memory, tell } from "../parts/deck.js";
import {
  button,
  checkbox,
  events,
  fileButton,
  fill,
  h,
  icon,
  iconButton,
  labelled,
  on,
  onFileDrop,
  redraw,
} from "../parts/dom.js";
import { failureNote, toast, trying } from "../parts/notices.js";
import { problemItem, sentence } from "../parts/problems.js";
import { go } from "../parts/routes.js";
import { post, put } from "../parts/server.js";
import { about, capitalised, languageName, mine, t } from "../parts/words.js";
import { setShape, setStage, side } from "../pictures.js";
import { KINDS, languageList } from "./new-deck.js";

export const SHEETS = ".xlsx,.xlsm,.xls,.ods,.fods,.csv,.tsv,.txt";
const TYPING_PAUSE = 450; // ms
let brought = null;
let startedForSheet = null; // the key of a deck whose examples nobody asked for

// Opens this screen with a text or a file, for a deck or else a new one.
export function openList(given, key = deck.key) {
  brought = given;
  go({ deck: key, screen: "list" });
}

function cardItem({ id, sides, shape, words, isNew, doubts }) {
  const doubt = ({ text, reasons }) =>
    h(
      "li",
      h("b", shownValue(text)),
      " ",
      reasons.map((reason) => [sentence(mine(reason)), " "]),
    );
  const item = h(
    "li",
    side("front", sides[0], `${id}: ${words}`),
    !isNew && h("span.badge", t("list-changes", { card: id })),
    doubts.length > 0 && h("ul.doubts", doubts.map(doubt)),
  );
  setShape(item, shape);
  return item;
}

export function listScreen(main, now, signal) {
  const isNew = now.deck === null;
  const [kept, keep] = memory("list", { text: "", title: "", language: "", without: [] });
  let [file, planned, asking, timer] = [brought instanceof File ? brought : null, null, null, 0];
  if (typeof brought === "string") keep({ text: brought, title: "" });
  brought = null;

  const text = h("textarea.list-text", {
    value: kept.text,
    rows: 12,
    spellcheck: false,
    placeholder: t("list-example"),
    oninput: () => change({ text: text.value }, TYPING_PAUSE),
  });
  const title = h("input", {
    type: "text",
    value: kept.title,
    maxLength: 60,
    autocomplete: "off",
    oninput: () => keep({ title: title.value }),
  });
  const language = languageList([["", t("list-any-language")]]);
  Object.assign(language, { value: kept.language, onchange: () => change({ language: language.value }) });
  const [typing, chosen, kinds] = [
    labelled(t("list-label"), text, t("list-hint")),
    h("div.file"),
    h("div.fields"),
  ];
  const more = h(
    "details.group",
    h("summary", t("group-more")),
    h("div.fields", isNew && labelled(t("field-phrase_language"), language), kinds),
  );
  const [summary, notes, cards, afterword] = [
    h("p.summary", { role: "status" }),
    h("div.list-notes"),
    h("ul.planned"),
    h("div.list-notes"),
  ];
  const accept = button(t(isNew ? "list-make" : "list-add"), trying(take), {
    kind: "primary.large",
    symbol: "check",
    disabled: true,
  });
  const result = h("div.list-result", h("div.list-head", summary, accept), notes, cards, afterword);
  const ownGame = h(
    "div.row",
    button(t("list-own-game"), trying(startOwnGame), { kind: "small", symbol: "cards" }),
  );
  const source = h(
    "div.group",
    h(
      "div.fields",
      typing,
      chosen,
      h("div.row", fileButton(t("choose-sheet"), SHEETS, takeFile)),
      isNew && labelled(t("field-title"), title),
      ownGame,
    ),
  );
  fill(main, h("h2.unseen", t("list-title")), h("div.split", h("div.groups", source, more), result));

  function change(changes, delay = 0) {
    keep(changes);
    accept.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(plan, delay);
  }

  function takeFile(given) {
    file = given;
    change({});
  }

  function send(values, options) {
    const categories = kept.without.length
      ? (planned?.categories ?? [])
          .map(([key]) => key)
          .filter((key) => !kept.without.includes(key))
          .join()
      : "";
    const usual = file?.name.replace(/\.\w+$/, "") ?? t("list-usual-title");
    const asked = {
      deck: deck.key ?? "",
      name: file?.name ?? "",
      title: usual,
      language: kept.language,
      categories,
      ...values,
    };
    return put("list", asked, file ?? new File([kept.text], ""), options);
  }

  async function plan() {
    asking?.abort();
    asking = new AbortController();
    typing.hidden = Boolean(file);
    ownGame.hidden = !isNew || !file;
    fill(
      chosen,
      file && [
        icon("list"),
        h("b", file.name),
        iconButton(
          "close",
          t("list-drop-file"),
          () => (takeFile(null), (typing.hidden = false), text.focus()),
        ),
      ],
    );
    if (!file && !kept.text.trim())
      return showWaiting(h("div.nothing", h("img", { src: "mascot.svg", alt: "" }), h("p", t("list-waits"))));
    result.ariaBusy = "true";
    if (!cards.firstChild) fill(summary, h("b", t("list-reading")));
    try {
      const isFirst = !planned;
      planned = await send({}, { signal: asking.signal });
      if (isFirst && kept.without.length && planned.categories.length) return plan();
      show();
    } catch (error) {
      if (error.name !== "AbortError") showWaiting(failureNote(error, { withPlace: !isNew }));
    }
    return undefined;
  }

  function showWaiting(content) {
    result.ariaBusy = null;
    fill(summary);
    fill(afterword);
    fill(notes, content);
    redraw(cards, null, () => []);
  }

  // A sheet that is no list of phrases may well hold another game's cards.
  async function startOwnGame() {
    startedForSheet = await post("start", {
      title: title.value.trim() || capitalised(file.name.replace(/\.\w+$/, "")),
      game: KINDS.custom.game,
      spoken: about.language,
    });
    openList(file, startedForSheet);
  }

  function lineButton(n) {
    const select = () => {
      const lines = text.value.split("\n");
      const start = lines.slice(0, n - 1).join("\n").length + (n > 1);
      text.focus();
      text.setSelectionRange(start, start + (lines[n - 1] ?? "").length);
      text.scrollTop = ((n - 1) / lines.length) * text.scrollHeight - text.clientHeight / 2;
    };
    return button(t("list-line", { n }), select, { kind: "small", symbol: "pen" });
  }

  function show() {
    const { added, changed, problems, isSound, categories } = planned;
    result.ariaBusy = null;
    title.placeholder = planned.title;
    accept.disabled = !isSound || !(added + changed);
    const counts = [
      added && t(isNew ? "n-cards" : "n-new-cards", { n: added }),
      changed && t("n-changed-cards", { n: changed }),
    ].filter(Boolean);
    fill(
      summary,
      h("b", isSound ? counts.join(", ") || t("list-nothing-new") : t("list-faulty")),
      isNew && isSound && h("span", languageName(planned.language)),
    );
    const remarks = planned.remarks.map(mine).filter(Boolean);
    const problem = (each) =>
      problemItem(each, { more: file ? h("p.place", t("list-row", { n: each.row })) : lineButton(each.row) });
    fill(notes, h("ul.problems", problems.map(problem)));
    fill(
      afterword,
      h(
        "ul.remarks",
        remarks.map((remark) => h("li", sentence(remark))),
      ),
    );
    if (planned.stage) setStage(cards, planned.stage);
    redraw(cards, planned.cards, () => planned.cards.map(cardItem));
    const toggled = (key, isOn) =>
      change({ without: isOn ? kept.without.filter((each) => each !== key) : [...kept.without, key] });
    redraw(
      kinds,
      categories,
      () =>
        categories.length > 0 &&
        h(
          "div",
          h("p.label", t("list-kinds")),
          categories.map(([key, name]) =>
            checkbox(name, !kept.without.includes(key), (isOn) => toggled(key, isOn)),
          ),
        ),
    );
    more.hidden = !isNew && !categories.length;
  }

  async function take() {
    accept.disabled = true;
    const unwanted = !isNew && deck.key === startedForSheet && !planned.changed ? deck.state.examples : [];
    const taken = await send({ accept: 1, title: title.value.trim() || planned.title }).finally(
      () => (accept.disabled = false),
    );
    if (!taken.deck) return plan();
    startedForSheet = null;
    if (unwanted.length) await tell("remove", { deck: taken.deck, keys: unwanted });
    keep({ text: "", title: "" });
    go({ deck: taken.deck, screen: "cards" }, { replacing: true });
    return toast(t("list-taken", { n: planned.added + planned.changed }), {
      label: t("print-now"),
      run: () => go({ screen: "print" }),
    });
  }

  on(
    events,
    "deck",
    () => {
      if (!isWritable() || !deck.state.hasCards) go({ screen: "cards" }, { replacing: true });
      else if (!deck.state.hasFixedCategories) {
        text.placeholder = "";
        fill(typing.querySelector(".hint"), t("list-hint-table"));
      }
    },
    signal,
  );
  on(signal, "abort", () => (clearTimeout(timer), asking?.abort()));
  onFileDrop(main, takeFile, signal);
  more.hidden = !isNew;
  plan();
  if (!file) text.focus();
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
}
