// The referee's findings on the deck as it is filed.

import { ask, deck } from "../parts/deck.js";
import { events, h, icon, on, redraw } from "../parts/dom.js";
import { problemList, sentence } from "../parts/problems.js";
import { mine, t } from "../parts/words.js";

function point({ claim, skipped, problems }) {
  const status = problems.some((problem) => problem.severity === "error") ? "error" : problems.length ? "warning" : skipped ? "skipped" : "check";
  if (problems.length) return h("li", problemList(problems));
  return h(`li.point.${status}`, icon(status), h("span", h("span.unseen", t(`point-${status}`), ": "), sentence(mine(claim))));
}

export function refereePanel(signal) {
  const points = h("ul.points");
  const verdict = h("div.verdict");
  const panel = h("section.panel.referee", { hidden: true }, h("h3", t("referee")), verdict, points);
  let asking = null;

  on(events, "deck", async () => {
    panel.hidden = !deck.state.hasReferee;
    if (panel.hidden) return;
    asking?.abort();
    asking = new AbortController();
    const asked = AbortSignal.any([signal, asking.signal]);
    const found = await ask("referee", {}, asked).catch(() => null);
    if (!found) return;
    const urgent = found.points.toSorted((one, other) => other.problems.length - one.problems.length);
    redraw(points, found, () => (found.isWhole ? urgent.map(point) : h("li", t("referee-waits"))));
    verdict.ariaBusy = "true";
    if (!verdict.firstChild) redraw(verdict, "playing", () => h("p.hint", t("bots-play")));
    const played = await ask("verdict", {}, asked).catch(() => null);
    if (!played) return;
    verdict.ariaBusy = null;
    redraw(verdict, played, () => played.sentences && [h("ul", mine(played.sentences).map((text) => h("li", sentence(text)))), h("p.hint", t("bots-played", { n: played.games }))]);
  }, signal);
  return panel;
}
