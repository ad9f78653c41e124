// The referee's findings on the deck as it is filed.

import { ask, deck } from "../parts/deck.js";
import { events, h, icon, on, redraw } from "../parts/dom.js";
import { problemList, sentence } from "../parts/problems.js";
import { mine, t } from "../parts/words.js";

function point({ claim, skipped }) {
  const status = skipped ? "skipped" : "check";
  return h(
    `li.point.${status}`,
    icon(status),
    h("span", h("span.unseen", t(`point-${status}`), ": "), sentence(mine(claim))),
  );
}

export function refereePanel(signal) {
  const [faults, held] = [h("div"), h("details.held", { hidden: true })];
  const verdict = h("div.verdict");
  const panel = h("section.panel.referee", { hidden: true }, h("h3", t("referee")), verdict, faults, held);
  let asking = null;

  on(
    events,
    "deck",
    async () => {
      panel.hidden = !deck.state.hasReferee;
      if (panel.hidden) return;
      asking?.abort();
      asking = new AbortController();
      const asked = AbortSignal.any([signal, asking.signal]);
      const found = await ask("referee", {}, asked).catch(() => null);
      if (!found) return;
      const [faulty, others] = [true, false].map((hasProblems) =>
        found.points.filter((each) => each.problems.length > 0 === hasProblems),
      );
      redraw(faults, [faulty, found.isWhole], () =>
        found.isWhole ? problemList(faulty.flatMap((each) => each.problems)) : h("p", t("referee-waits")),
      );
      redraw(held, others, () => [
        h("summary", t("points-hold", { n: others.filter((each) => !each.skipped).length })),
        h("ul.points", others.map(point)),
      ]);
      held.hidden = !others.length;
      verdict.ariaBusy = "true";
      if (!verdict.firstChild) redraw(verdict, "playing", () => h("p.hint", t("bots-play")));
      const played = await ask("verdict", {}, asked).catch(() => null);
      if (!played) return;
      verdict.ariaBusy = null;
      redraw(
        verdict,
        played,
        () =>
          played.sentences && [
            h(
              "ul",
              mine(played.sentences).map((text) => h("li", sentence(text))),
            ),
            h("p.hint", t("bots-played", { n: played.games })),
          ],
      );
    },
    signal,
  );
  return panel;
}
