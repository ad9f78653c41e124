// The choices for a print, beside what they would give: the first sheet, and what stands in the way.

import { allSaved } from "../forms/session.js";
import { deck, SETTINGS, tell } from "../parts/deck.js";
import { button, events, fill, h, on } from "../parts/dom.js";
import { failureNote } from "../parts/notices.js";
import { problemItem } from "../parts/problems.js";
import { cardPlace, href } from "../parts/routes.js";
import { settingsLink } from "../parts/shell.js";
import { sizeName, t } from "../parts/words.js";
import { setStage, side } from "../pictures.js";
import { HOME, printOptions } from "./print-options.js";
import { runPrint } from "./printed.js";

export function printScreen(main, now, signal) {
  let [plan, asking] = [null, null];
  const options = printOptions(() => (fill(result), replan()));
  const { wish, order } = options;
  const [picture, summary, hindrances, result] = [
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
      options.root,
      h("div.beside.output", h("div.panel", summary, hindrances, start, result, picture)),
    ),
  );

  const hasCards = () => wish.target !== HOME || wish.parts.includes("cards");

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
    options.show(plan);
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
      options.show(plan);
      if (!result.ariaBusy) replan();
    },
    signal,
  );
}
