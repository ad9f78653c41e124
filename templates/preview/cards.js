// One card on the page. A deck's words only ever become text nodes, never HTML.

import { forgetSide, watchSide } from "./pictures.js";

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

export function problemItem(problem) {
  return element(
    "li",
    problem.severity,
    element("p", "message", ...withCode(problem.message)),
    ...(problem.line ? [element("pre", "", problem.line)] : []),
    element("p", "help", ...withCode(problem.help)),
    element("p", "place", `${problem.place} · ${problem.severity} ${problem.rule}`),
    ...problem.related.map((related) => element("p", "place", related)),
  );
}

export function errorsFirst(problems) {
  return [...problems].sort((one, other) => (other.severity === "error") - (one.severity === "error"));
}

function questionItem({ clue, answer, note }) {
  const item = element("details", "", element("summary", "clue", clue), element("p", "answer", answer));
  if (note) item.append(element("p", "note", note));
  return item;
}

// Letter case and accents don't count in a search.
export function folded(text) {
  return text.toLowerCase().replaceAll("ß", "ss").normalize("NFD").replace(/\p{M}/gu, "");
}

export class CardView {
  constructor(onOpen) {
    this.sides = ["front", "back"].map((name) => element("button", `side ${name}`));
    this.caption = element("h2", "");
    this.quiz = element("div", "quiz");
    this.problems = element("ul", "problems");
    const sides = element("div", "sides", ...this.sides);
    this.root = element("article", "card", sides, this.quiz, this.caption, this.problems);
    for (const side of this.sides) {
      side.addEventListener("click", () => onOpen(this));
      watchSide(side);
    }
  }

  show(card, language) {
    const written = JSON.stringify(card);
    if (written === this.written) return;
    const before = this.card;
    Object.assign(this, { card, written });
    this.searched = folded([card.id, card.topic, card.words, ...card.questions.flatMap(Object.values)].join(" "));
    this.root.dataset.id = card.id;
    this.root.classList.toggle("outdated", card.outdated);
    this.caption.replaceChildren(element("b", "", card.id || "no id"), element("span", "topic", card.topic));
    if (card.copies !== 1) this.caption.append(element("span", "badge", `× ${card.copies}`));
    if (card.outdated) this.caption.append(element("span", "badge", "last good"));
    this.problems.replaceChildren(...errorsFirst(card.problems).map(problemItem));
    this.quiz.lang = language;
    if (JSON.stringify(before?.questions) !== JSON.stringify(card.questions)) {
      this.quiz.replaceChildren(...card.questions.map(questionItem));
    }
    this.sides.forEach((side, index) => this.showSide(side, card, index));
  }

  showSide(side, card, index) {
    side.dataset.key = card.sides[index] ?? "";
    side.dataset.label = index ? `Back of ${card.id}` : `${card.id}: ${card.words}`;
    if (!side.dataset.key) {
      delete side.dataset.asked;
      side.replaceChildren("Shows once its errors are mended.");
    } else if (!side.firstElementChild && !side.classList.contains("failed")) {
      side.replaceChildren();
    }
  }

  remove() {
    this.sides.forEach(forgetSide);
    this.root.remove();
  }
}
