// A card's fields or a deck's settings, each with its messages and their remedies.

import { deck, tell } from "../parts/deck.js";
import { arrange, button, fill, freshId, h, icon, on, redraw } from "../parts/dom.js";
import { dialog, failureNote } from "../parts/notices.js";
import { errorsFirst, problemItem } from "../parts/problems.js";
import { capitalised, t, wordOr } from "../parts/words.js";
import { control } from "./controls.js";
import { shownValue } from "./marks.js";
import { partTools } from "./phrasebook.js";
import { fieldsOf, Session } from "./session.js";

export class Form {
  constructor(key, { onView, onGone, onGroup = () => {}, signal }) {
    Object.assign(this, { onGroup, rows: new Map(), groups: new Map() });
    [this.failure, this.general, this.body, this.standing] = [
      h("div"),
      h("ul.problems"),
      h("div.groups"),
      h("div"),
    ];
    this.root = h("div.form", this.failure, this.general, this.body, this.standing);
    const onFailure = (error) => fill(this.failure, failureNote(error));
    this.session = new Session(key, {
      onGone,
      onFailure,
      signal,
      onView: (view, news) => this.show(view, news, onView),
    });
  }

  get view() {
    return this.session.view;
  }

  // A value that is not typed, but chosen.
  apply(key, value, options) {
    this.rows.get(key)?.control.set(value);
    this.session.set(key, value, { isFinal: true, ...options });
  }

  dropPicture(file) {
    [...this.rows.values()].find((row) => row.control.takeFile)?.control.takeFile(file);
  }

  show(view, news, onView) {
    const [isFirst, focused] = [!this.rows.size, document.activeElement];
    fill(this.failure);
    for (const field of fieldsOf(view)) this.showField(field, news.has(field.key));
    arrange(
      this.body,
      view.groups.map((group) => this.group(group)),
    );
    redraw(this.general, view.problems, () =>
      errorsFirst(view.problems).map((problem) => this.problem(problem)),
    );
    this.showStanding(view);
    onView(view);
    if (focused !== document.activeElement && this.root.contains(focused)) focused.focus();
    if (isFirst && view.isNew)
      (this.rows.get(view.missing[0]) ?? this.rows.values().next().value).control.input.focus();
  }

  // Groups are known by their first field, so that one keeps the focus while others come and go.
  group(group) {
    const { key } = group.fields[0] ?? {};
    const isFolded = group.folded !== null;
    if (!this.groups.has(key)) {
      const [heading, tools, fields] = [
        h(isFolded ? "summary" : "h3", { id: freshId() }),
        h("div.part-tools"),
        h("div.fields"),
      ];
      const root = isFolded
        ? h("details.group", heading, fields)
        : h("div.group", { role: "group" }, h("div.group-head", heading, tools), fields);
      on(root, "focusin", () => this.onGroup(root.group));
      this.groups.set(key, { root, heading, tools, fields });
    }
    const { root, heading, tools, fields } = this.groups.get(key);
    Object.assign(root, { group });
    root.dataset.name = group.name;
    heading.hidden = !group.name;
    if (group.name && !isFolded) root.setAttribute("aria-labelledby", heading.id);
    redraw(
      heading,
      [group.name, group.title, group.folded],
      () =>
        group.name && [
          t(`group-${group.name}`, { title: group.title }),
          group.folded && h("span", group.folded),
        ],
    );
    redraw(tools, [group.part, this.view.category], () => group.part && partTools(this, () => root.group));
    arrange(
      fields,
      group.fields.map((field) => this.rows.get(field.key).root),
    );
    if (isFolded && group.fields.some((field) => field.problems.length || field.rival)) root.open = true;
    return root;
  }

  showField(field, isNews) {
    const build = JSON.stringify([
      field.kind,
      field.marks,
      field.required,
      field.kind === "picture" || field.choices,
    ]);
    if (this.rows.get(field.key)?.build !== build) {
      this.rows.set(field.key, { build, ...this.row(field) });
      this.rows.get(field.key).control.set(field.value);
    } else if (isNews) this.showNews(this.rows.get(field.key).control, field);
    const row = this.rows.get(field.key);
    row.control.update?.(field);
    row.control.input.setAttribute(
      "aria-invalid",
      field.problems.some((problem) => problem.severity === "error"),
    );
    redraw(row.notes, [field.problems, field.rival, field.rival && field.value], () => [
      field.rival && this.conflict(field),
      field.problems.length > 0 &&
        h(
          "ul.problems",
          errorsFirst(field.problems).map((problem) => this.problem(problem, field)),
        ),
    ]);
  }

  // An inherited value doesn't come back into a field that the author has emptied to type another.
  showNews({ input, set }, { key, value }) {
    if (input !== document.activeElement || input.value !== "" || input.tagName === "SELECT") set(value);
    else
      input.addEventListener("blur", () => input.value === "" && set(this.session.known.get(key)), {
        once: true,
      });
  }

  row(field) {
    const [id, notes] = [freshId(), h("div.notes", { id: freshId(), "aria-live": "polite" })];
    const label = field.label ? capitalised(field.label.replaceAll("_", " ")) : t(`field-${field.name}`);
    const made = control(field, {
      form: this,
      label,
      change: (value, isFinal = false) => this.session.set(field.key, value, { isFinal }),
    });
    const hint = field.hint || wordOr(`hint-${field.name}`, "");
    const hinted = hint && h("p.hint", { id: freshId() }, hint);
    made.input.id = id;
    made.input.setAttribute("aria-describedby", [hinted.id, notes.id].filter(Boolean).join(" "));
    if (field.required && made.input.matches("input, textarea, select"))
      made.input.setAttribute("aria-required", true);
    const caption = made.isLabelled
      ? null
      : made.input.labels
        ? h("label.label", { htmlFor: id }, label)
        : h("p.label", label);
    const root = h(
      "div.field",
      { "data-kind": field.kind, "data-name": field.name },
      caption,
      made.root ?? made.input,
      hinted,
      notes,
    );
    return { root, notes, control: made };
  }

  problem(problem, field) {
    const offer = ({ name, value, field: key = field?.key }) =>
      button(
        name === "use" ? [t("remedy-use"), " ", h("q", shownValue(value))] : t(`remedy-${name}`),
        () => {
          this.apply(key, value);
          this.rows.get(field?.key)?.control.input.focus();
        },
        { kind: name === "ignore" ? "small.quiet" : "small", symbol: name === "ignore" ? null : "check" },
      );
    const text = typeof field?.value === "string" ? shownValue(field.value, true) : "";
    const cut = text.length - problem.excess;
    const excess =
      problem.excess > 0 &&
      cut > 0 &&
      h(
        "p.excess",
        text.slice(Math.max(0, cut - 30), cut).replace(/^(?=.{30})/, "…"),
        h("mark", text.slice(cut)),
      );
    return problemItem(problem, {
      more: [excess, problem.remedies.length > 0 && h("div.row", problem.remedies.map(offer))],
    });
  }

  conflict({ key, value, rival }) {
    const option = (label, chosen) =>
      h(
        "button.option",
        {
          type: "button",
          onclick: () => (
            this.apply(key, chosen, { settles: true }),
            this.rows.get(key).control.input.focus()
          ),
        },
        h("b", label),
        h("span", shownValue(chosen) || t("nothing")),
      );
    return h(
      "div.conflict",
      h("p", icon("warning"), t("conflict")),
      h("div.options", option(t("keep-mine"), value), option(t("take-theirs"), rival.value)),
    );
  }

  showStanding({ status, isNew, missing }) {
    const isKept = status === "draft" || status === "conflict";
    const discard = async () => {
      await tell("discard", { key: this.session.key });
      this.session.refresh();
    };
    const confirm = () =>
      dialog(t("discard"), h("p", t("discard-help")), [
        { label: t("discard"), kind: "danger", run: discard },
      ]);
    redraw(
      this.standing,
      [isKept, isNew, missing.length, deck.key],
      () =>
        isKept &&
        h(
          "div.standing",
          h(
            "p",
            missing.length > 0 && h("b", t("n-missing", { n: missing.length }), " "),
            t(isNew ? "kept-new" : "kept-changes"),
          ),
          !isNew && button(t("discard"), confirm, { kind: "small" }),
        ),
    );
  }
}
