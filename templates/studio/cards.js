// One card in the grid.

import { categoryColor } from "./parts/deck.js";
import { h, redraw } from "./parts/dom.js";
import { errorsFirst, problemItem } from "./parts/problems.js";
import { cardPlace, href } from "./parts/routes.js";
import { cardText } from "./parts/search.js";
import { t } from "./parts/words.js";
import { setShape, showSide, side } from "./pictures.js";

export const cardName = (card) => card.id || t(card.draft ? "new-card" : "no-id");

export const questionItem = ({ clue, answer, note }) =>
  h("details", h("summary.clue", clue), h("p.answer", answer), note && h("p.note", note));

export function showSides([front, back], card) {
  const name = cardName(card);
  setShape(front.parentElement, card.shape);
  showSide(front, card.sides[0], card.sides[0] ? `${name}: ${card.words}` : card.words || t("side-waits"));
  showSide(back, card.sides[1], card.sides[1] ? t("back-of", { card: name }) : t("side-waits"));
}

export const badges = (card) => [
  card.copies !== 1 && h("span.badge", `× ${card.copies}`),
  card.outdated && h("span.badge", t("last-good")),
  card.draft && h("span.badge.draft", t("unfinished")),
];

export class Tile {
  // Without `onChoose` it can't be selected.
  constructor(key, onChoose) {
    this.sides = [side("front"), side("back")];
    this.link = h("a.sides", { href: href(cardPlace(key)), draggable: false }, this.sides);
    this.caption = h("h2");
    this.quiz = h("div.quiz");
    this.problems = h("ul.problems");
    this.box =
      onChoose && h("input.pick", { type: "checkbox", onclick: (event) => onChoose(key, event.shiftKey) });
    this.root = h(
      "article.card",
      { "data-key": key },
      this.link,
      this.quiz,
      h("div.caption", this.box, this.caption),
      this.problems,
    );
  }

  show(card, language) {
    if (card === this.card) return;
    Object.assign(this, { card, searched: cardText(card) });
    this.root.dataset.id = card.id;
    this.root.classList.toggle("outdated", Boolean(card.outdated));
    this.root.style.setProperty("--tone", categoryColor(card.category) ?? "var(--edge)");
    this.link.setAttribute("aria-label", `${cardName(card)}: ${card.words}`);
    this.box?.setAttribute("aria-label", t("choose-card", { card: cardName(card) }));
    const { id, topic, copies, outdated, draft, problems, questions } = card;
    redraw(this.caption, [id, topic, copies, outdated, draft], () => [
      h("b", cardName(card)),
      h("span.topic", topic),
      badges(card),
    ]);
    redraw(this.problems, problems, () => errorsFirst(problems).map((problem) => problemItem(problem)));
    this.quiz.lang = language;
    redraw(this.quiz, questions, () => questions.map(questionItem));
    showSides(this.sides, card);
  }
}
