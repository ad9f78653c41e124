// deck.yaml as a form, beside a card that shows it and what the referee says.

import { showSides } from "../cards.js";
import { Form } from "../forms/form.js";
import { fieldsOf } from "../forms/session.js";
import { deck, isWritable, SETTINGS, tell } from "../parts/deck.js";
import { events, fill, h, on } from "../parts/dom.js";
import { go } from "../parts/routes.js";
import { t } from "../parts/words.js";
import { setStage, side } from "../pictures.js";
import { refereePanel } from "./referee.js";

export function settingsScreen(main, now, signal) {
  let [form, shown, wanted] = [null, now.card, now.card];
  const sides = [side("front"), side("back")];
  const stage = h("div.stage.both", h("div.sides", sides));
  const [fields, cover] = [h("div"), h("div.cover")];
  fill(
    main,
    h("h2.unseen", t("tab-settings")),
    h(
      "div.split",
      fields,
      h(
        "div.beside",
        { tabIndex: 0, role: "region", "aria-label": t("effects") },
        stage,
        cover,
        refereePanel(signal),
      ),
    ),
  );

  function showCard() {
    const card = deck.cards.get(shown) ?? deck.cards.values().next().value;
    stage.hidden = !card;
    setStage(stage, deck.state.stage);
    if (card) showSides(sides, card);
  }

  // The head of the rules shows the cover photo as it will print.
  async function showCover() {
    const { value } = fieldsOf(form.view).find((field) => field.name === "cover");
    const mark = JSON.stringify([value, deck.state.title, deck.state.language]);
    if (form.view.status !== "saved" || cover.mark === mark) return;
    cover.mark = mark;
    const { sheet } = value ? await tell("plan", { parts: ["rules"] }, { signal }).catch(() => ({})) : {};
    if (cover.mark === mark)
      fill(cover, sheet && h("img.paper", { src: `data:image/png;base64,${sheet}`, alt: t("cover-shown") }));
  }

  // Coming from a card, the group that gives it has the focus: its rank's, whatever its suit.
  function onView() {
    showCover();
    if (!wanted) return;
    const groups = [...form.groups.values()].map(({ root }) => root);
    const rank = wanted.match(/\d+$/)?.[0];
    const root =
      groups.find(({ group }) => group.card === wanted && group.name !== "suit") ??
      groups.find(({ group }) => group.name === "rank" && group.title === rank);
    if (root) root.open = true;
    root?.querySelector("input").focus();
    root?.scrollIntoView({ block: "center" });
    [shown, wanted] = [wanted, null];
    showCard();
  }

  on(
    events,
    "deck",
    () => {
      if (!isWritable()) return go({ screen: "cards" }, { replacing: true });
      if (!form) {
        form = new Form(SETTINGS, {
          onView,
          onGone: () => {},
          onGroup: (group) => ((shown = group.card), showCard()),
          signal,
        });
        fill(fields, form.root);
      }
      form.session.refresh();
      return showCard();
    },
    signal,
  );
}
