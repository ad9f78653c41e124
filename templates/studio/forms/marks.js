// A phrase is stored with `_marks_` around its underlined words, and shown without them.

import { h } from "../parts/dom.js";

const WORD = String.raw`[\p{L}\p{M}\p{N}]+(?:[-'’][\p{L}\p{M}\p{N}]+)*`;
const TOKEN = new RegExp(String.raw`(?<![\p{L}\p{N}_])_(${WORD})_(?![\p{L}\p{N}_])|(${WORD})|[^]`, "gu");

// Its words and all between them. A mark that is not sound stays in the text, for lint to explain.
export const tokens = (raw) =>
  [...raw.matchAll(TOKEN)].map(([all, marked, word]) => ({
    text: marked ?? all,
    isWord: Boolean(marked ?? word),
    isMarked: Boolean(marked),
  }));

export const plainText = (parts) => parts.map((part) => part.text).join("");
export const markedText = (parts) =>
  parts.map(({ text, isMarked }) => (isMarked ? `_${text}_` : text)).join("");

// After typing, the words before and after the change keep their marks, and so does a word that is respelt.
export function retyped(before, typed) {
  const after = tokens(typed);
  const [old, now] = [before, after].map((parts) => parts.filter((part) => part.isWord));
  let [start, end] = [0, 0];
  const most = Math.min(old.length, now.length);
  while (start < most && old[start].text === now[start].text) start += 1;
  while (end < most - start && old.at(-1 - end).text === now.at(-1 - end).text) end += 1;
  const changed = old.slice(start, old.length - end);
  now.forEach((word, index) => {
    const isRespelt = changed.length === 1 && old.length === now.length;
    const twin =
      index < start
        ? old[index]
        : index >= now.length - end
          ? old[index - now.length + old.length]
          : changed.find((each) => isRespelt || each.text === word.text);
    word.isMarked ||= Boolean(twin?.isMarked);
  });
  return after;
}

export function shownValue(value, isPlain = false) {
  if (value === null || value === undefined || value === "") return "";
  if (typeof value !== "string")
    return Array.isArray(value) && value.every((item) => typeof item !== "object")
      ? value.join(", ")
      : JSON.stringify(value);
  return isPlain
    ? plainText(tokens(value))
    : tokens(value).map(({ text, isMarked }) => (isMarked ? h("u", text) : text));
}
