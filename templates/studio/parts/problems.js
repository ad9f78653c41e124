// Lint's messages.

import { h, icon } from "./dom.js";
import { about, capitalised, mine } from "./words.js";

export function sentence(text) {
  return capitalised(text)
    .replaceAll(" %", "\u00a0%")
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 ? h("q", part) : part));
}

export const errorsFirst = (problems) =>
  problems.toSorted((one, other) => (other.severity === "error") - (one.severity === "error"));

// The preview's reader has the file open, and wants its own terms and the line.
export function problemItem(problem, { withPlace = !about.isStudio, more = [] } = {}) {
  const [message, help] =
    !about.isStudio && about.language === "en" ? [problem.message, problem.help] : mine(problem.said);
  const places = withPlace
    ? [`${problem.place} · ${problem.rule}`, ...(about.isStudio ? [] : problem.related)]
    : [];
  return h(
    `li.problem.${problem.severity}`,
    icon(problem.severity),
    h(
      "div",
      h("p.message", sentence(message)),
      problem.line && h("pre", problem.line),
      help && h("p.help", sentence(help)),
      places.map((place) => h("p.place", place)),
      more,
    ),
  );
}

export const problemList = (problems, options) =>
  h(
    "ul.problems",
    errorsFirst(problems).map((problem) => problemItem(problem, options)),
  );
