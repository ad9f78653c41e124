// Finds words however they are typed: case, accents, apostrophes and marks don't count, and ae is ä.

const SPELT_OUT = { ä: "ae", ö: "oe", ü: "ue" };

const plain = (text) =>
  text
    .replaceAll("ß", "ss")
    .normalize("NFD")
    .replace(/[\p{M}'’‘`´_*„“”"«»]/gu, "")
    .replace(/[‐-―]/g, "-");

export function searchable(text) {
  const lower = text.normalize("NFKC").toLowerCase();
  return `${plain(lower)} ${plain(lower.replace(/[äöü]/g, (letter) => SPELT_OUT[letter]))}`;
}

export function matcher(query) {
  const words = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => searchable(word).split(" "));
  return (searched) => words.every((spellings) => spellings.some((word) => searched.includes(word)));
}

export const cardText = (card) =>
  searchable([card.id, card.topic, card.words, ...card.questions.flatMap(Object.values)].join(" "));

export function passes(filters) {
  const matches = matcher(filters.search ?? "");
  return (card, searched) =>
    (!filters.topic || card.category === filters.topic) &&
    (!filters.troubled || card.problems.length > 0 || card.draft) &&
    (!filters.search || matches(searched ?? cardText(card)));
}
