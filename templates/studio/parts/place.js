// Keeps the reader's place in the grid: a card stays where it is, whatever happens to those above it.

import { memory } from "./deck.js";
import { on } from "./dom.js";

const top = (tile) => tile.getBoundingClientRect().top;

export class Place {
  // `ceiling` gives the height below which the grid is not covered.
  constructor(grid, ceiling, signal) {
    Object.assign(this, { grid, ceiling });
    [this.kept, this.keep] = memory("place", { key: null, top: 0 });
    on(window, "scroll", () => this.noteScroll(), signal);
    on(window, "resize", () => this.restore(), signal);
  }

  // Only the reader's own scrolling changes the place, so a filter that is taken back returns to it.
  noteScroll() {
    if (this.restoredTo === undefined || Math.abs(scrollY - this.restoredTo) < 1) return;
    this.restoredTo = -2;
    const ceiling = this.ceiling();
    const shown = [...this.grid.children].filter((tile) => !tile.hidden);
    const tile =
      scrollY > 0 ? shown.find((each) => each.getBoundingClientRect().bottom > ceiling + 40) : null;
    this.keep({
      key: tile?.dataset.key ?? null,
      top: tile ? top(tile) : 0,
      index: [...this.grid.children].indexOf(tile),
    });
  }

  around(change) {
    this.noteScroll();
    change();
    this.restore();
  }

  // If that card is hidden or gone, the next one takes its place.
  restore() {
    const tiles = [...this.grid.children];
    const index = tiles.findIndex((tile) => tile.dataset.key === this.kept.key);
    const tile = tiles.slice(index < 0 ? this.kept.index : index).find((each) => !each.hidden);
    if (this.kept.key !== null && tile) {
      const wanted = Math.max(this.kept.top, this.ceiling() + 41 - tile.offsetHeight);
      scrollBy(0, top(tile) - wanted);
    }
    this.restoredTo = scrollY;
  }
}
