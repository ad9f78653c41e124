// A phrase's field. Its words stand below it as buttons, which underline them.

import { fill, h } from "../parts/dom.js";
import { t } from "../parts/words.js";
import { markedText, plainText, retyped, tokens } from "./marks.js";
import { completing } from "./phrasebook.js";

export function phraseControl(field, { form, change }) {
  let parts = [];
  let order = []; // the marked words, the one that was clicked last at the end
  const input = h("input.phrase", { type: "text", autocomplete: "off", oninput });
  const words = h("div.words", { role: "group", "aria-label": t("underline") });
  const send = (isFinal) => change(markedText(parts).trim().replace(/\s+/g, " "), isFinal);

  function oninput() {
    parts = retyped(parts, input.value);
    if (plainText(parts) !== input.value) {
      const fromEnd = input.value.length - input.selectionStart;
      input.value = plainText(parts);
      input.setSelectionRange(input.value.length - fromEnd, input.value.length - fromEnd);
    }
    showWords();
    send(false);
  }

  // One click too many takes the oldest underline away.
  function toggle(word) {
    order = [
      ...parts.filter((part) => part.isMarked && !order.includes(part)),
      ...order.filter((part) => part.isMarked && parts.includes(part)),
    ];
    word.isMarked = !word.isMarked;
    if (word.isMarked) {
      order.push(word);
      for (const old of order.slice(0, -Math.max(field.marks, 1))) old.isMarked = false;
    }
    const index = parts.filter((part) => part.isWord).indexOf(word);
    showWords(index);
    words.querySelectorAll("button")[index]?.focus();
    send(true);
  }

  // The row is one stop for Tab, and the arrow keys go along it.
  words.onkeydown = (event) => {
    const all = [...words.querySelectorAll("button")];
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    all.at((all.indexOf(event.target) + by) % all.length).focus();
  };

  function showWords(stop = 0) {
    const all = parts.filter((part) => part.isWord);
    const marked = all.filter((word) => word.isMarked).length;
    words.hidden = !all.length || (!field.marks && !marked);
    fill(
      words,
      all.map((word, index) =>
        h(
          "button",
          {
            type: "button",
            tabIndex: index === stop ? 0 : -1,
            "aria-pressed": word.isMarked,
            onclick: () => toggle(word),
          },
          word.text,
        ),
      ),
      marked < field.marks &&
        h("span.hint", t(marked ? "underline-more" : "underline-these", { n: field.marks - marked })),
    );
  }

  function set(value) {
    parts = tokens(String(value ?? ""));
    input.value = plainText(parts);
    showWords();
  }

  return { input, root: h("div", completing(input, field, form), words), set };
}
