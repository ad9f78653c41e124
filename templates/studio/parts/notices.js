// Dialogs, and the short notes that come and go at the bottom.

import { button, fill, freshId, h, iconButton, on } from "./dom.js";
import { problemList, sentence } from "./problems.js";
import { t } from "./words.js";

const [SHOWN_FOR, SETTLING] = [12_000, 500]; // ms
export const toasts = h("div.toasts", { role: "status" });

export function toast(text, action) {
  const note = h(
    "div.toast",
    h("span", sentence(text)),
    action && button(action.label, () => (note.remove(), action.run())),
  );
  fill(toasts, note);
  setTimeout(() => note.remove(), SHOWN_FOR);
  // It may be about the screen that is just opening, but not about the one after.
  setTimeout(() => addEventListener("hashchange", () => note.remove(), { once: true }), SETTLING);
}

export const failureNote = (error, { withPlace = true } = {}) =>
  h(
    "div.failure",
    { role: "alert" },
    h("p", sentence(error.message)),
    error.problems?.length > 0 && problemList(error.problems, { withPlace }),
  );

// For a click's work: whatever stops it is said.
export const trying =
  (work) =>
  async (...given) => {
    try {
      return await work(...given);
    } catch (error) {
      if (error.name === "AbortError") return undefined;
      dialog(t("failed"), failureNote(error), []);
      return undefined;
    }
  };

// The first action is what Enter does. One that throws keeps the dialog open, with the reason.
export function dialog(title, content, actions) {
  const [id, failure] = [freshId(), h("div")];
  const run = async (action) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await action.run();
      made.close();
    } catch (error) {
      fill(failure, failureNote(error));
    }
    form.ariaBusy = null;
  };
  const onsubmit = (event) => (event.preventDefault(), actions[0] && run(actions[0]));
  const form = h(
    "form",
    { onsubmit },
    h(
      "div.dialog-head",
      h("h2", { id }, title),
      iconButton("close", t("close"), () => made.close()),
    ),
    h("div.dialog-body", content, failure),
    actions.length > 0 &&
      h(
        "div.dialog-foot",
        button(t("cancel"), () => made.close()),
        actions.map(({ label, kind = "primary" }) => h(`button.button.${kind}`, label)),
      ),
  );
  const made = h("dialog", { "aria-labelledby": id }, form);
  on(made, "close", () => made.remove());
  on(made, "mousedown", (event) => event.target === made && made.close());
  document.body.append(made);
  made.showModal();
  form
    .querySelector(
      ".dialog-body :is(input:not([type=radio]), select, button, :checked), .dialog-foot .button",
    )
    ?.focus();
  return made;
}
