// The cards that are ticked in the grid, the bar that acts on them, and dragging them to another place.

import { duplicate, move, remove, reorder } from "../parts/actions.js";
import { deck, isWritable, memory } from "../parts/deck.js";
import { button, fill, h, iconButton, isTyping, on } from "../parts/dom.js";
import { go } from "../parts/routes.js";
import { dock } from "../parts/shell.js";
import { t } from "../parts/words.js";

export class Selection {
  constructor(grid, tiles, signal) {
    Object.assign(this, { grid, tiles });
    const [kept, keep] = memory("chosen", { keys: [] });
    Object.assign(this, { keys: new Set(kept.keys), keep });
    on(document, "keydown", (event) => this.onKey(event), signal);
    on(signal, "abort", () => fill(dock));
    this.allowDragging();
  }

  get canChange() {
    return isWritable() && deck.state.hasCards;
  }

  get visible() {
    return [...this.grid.children].filter((tile) => !tile.hidden).map((tile) => tile.dataset.key);
  }

  // In the deck's order.
  get chosen() {
    return [...this.grid.children].map((tile) => tile.dataset.key).filter((key) => this.keys.has(key));
  }

  choose = (key, isRange) => {
    const { visible } = this;
    const ends = [visible.indexOf(key), visible.indexOf(isRange ? this.last : key)].filter(
      (index) => index >= 0,
    );
    const isOn = !this.keys.has(key);
    for (const each of visible.slice(Math.min(...ends), Math.max(...ends) + 1))
      this.keys[isOn ? "add" : "delete"](each);
    this.last = key;
    this.show();
  };

  set(keys) {
    this.keys = new Set(keys);
    this.show();
  }

  show() {
    const { chosen } = this;
    this.keep({ keys: chosen });
    for (const [key, tile] of this.tiles) {
      tile.box.checked = this.keys.has(key);
      tile.root.draggable = this.canChange;
    }
    if (!chosen.length) fill(dock);
    else if (!dock.firstChild) fill(dock, this.bar());
    dock.querySelector("b")?.replaceChildren(t("n-chosen", { n: chosen.length }));
  }

  bar() {
    const clear = () => this.set([]);
    const print = () => (memory("print", {})[1]({ which: "chosen" }), go({ screen: "print" }));
    return h(
      "div.chosen",
      { role: "group", "aria-label": t("chosen-cards") },
      h("b", { role: "status" }),
      button(t("choose-all"), () => this.set(this.visible)),
      this.canChange &&
        button(t("duplicate"), () => duplicate(this.chosen), { kind: "terse", symbol: "copy" }),
      this.canChange && button(t("move"), () => move(this.chosen, clear), { kind: "terse", symbol: "move" }),
      button(t("tab-print"), print, { kind: "terse", symbol: "print" }),
      this.canChange &&
        button(t("delete"), () => remove(this.chosen, clear), { kind: "terse", symbol: "trash" }),
      iconButton("close", t("choose-none"), clear),
    );
  }

  onKey(event) {
    if (isTyping(event) || !deck.state) return;
    if (event.key === "Escape") this.set([]);
    else if (event.key === "Delete" && this.canChange && this.chosen.length)
      remove(this.chosen, () => this.set([]));
    else if (event.key === "a" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.set(this.visible);
    }
  }

  allowDragging() {
    let dragged = [];
    const cardOf = (element) => this.tiles.get(element?.closest(".card")?.dataset.key)?.card;
    const unmark = () => this.grid.querySelector("[data-drop]")?.removeAttribute("data-drop");
    on(this.grid, "dragstart", (event) => {
      const key = cardOf(event.target)?.key;
      dragged = key === undefined ? [] : this.keys.has(key) ? this.chosen : [key];
      event.dataTransfer.setData("application/x-foxprint-cards", "");
    });
    on(this.grid, "dragover", (event) => {
      const [target, tile] = [cardOf(event.target), event.target.closest(".card")];
      unmark();
      if (
        !target?.id ||
        !dragged.length ||
        dragged.some((key) => key === target.key || this.tiles.get(key)?.card.category !== target.category)
      )
        return;
      event.preventDefault();
      const { left, width } = tile.getBoundingClientRect();
      tile.dataset.drop = event.clientX < left + width / 2 ? "before" : "after";
    });
    on(this.grid, "drop", (event) => {
      const tile = this.grid.querySelector("[data-drop]");
      if (!tile) return;
      event.preventDefault();
      const { category } = cardOf(tile);
      let next = tile.dataset.drop === "before" ? tile : tile.nextElementSibling;
      while (next && dragged.includes(next.dataset.key)) next = next.nextElementSibling;
      const follower = cardOf(next);
      reorder(dragged, category, follower?.id && follower.category === category ? follower.key : "");
    });
    on(this.grid, "dragend", () => (unmark(), (dragged = [])));
  }
}
