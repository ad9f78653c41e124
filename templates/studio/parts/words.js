// The page's words, from templates/studio/words, and what else the server tells of itself.

const CHOSEN = "foxprint:language";
export const about = {};

export async function loadWords(get) {
  const languages = [localStorage.getItem(CHOSEN), ...navigator.languages].filter(Boolean).join();
  Object.assign(about, await get("about", { languages }));
  document.documentElement.lang = about.language;
}

export function chooseLanguage(code) {
  localStorage.setItem(CHOSEN, code);
  location.reload();
}

export const hasWord = (key) => Object.hasOwn(about.words, key);

// `one|several` is chosen by `n`, and each `{gap}` is filled.
export function t(key, gaps = {}) {
  const forms = String(about.words[key] ?? key).split("|");
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(about.language) : value);
  return (gaps.n === 1 ? forms[0] : forms.at(-1)).replace(/\{(\w+)\}/g, (gap, name) =>
    shown(gaps[name] ?? gap),
  );
}

export const wordOr = (key, otherwise) => (hasWord(key) ? t(key) : otherwise);

// The server gives its messages in each language.
export const mine = (byLanguage) => byLanguage[about.language];

export const capitalised = (text) => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

export const sizeName = (size) =>
  size.replace(/\d+\.\d+/g, (length) => Number(length).toLocaleString(about.language));

export function languageName(code) {
  try {
    return new Intl.DisplayNames(about.language, { type: "language" }).of(code);
  } catch {
    return code;
  }
}

export const colorOf = (name) => about.palette[name] ?? (/^#[0-9a-f]{3,6}$/i.test(name) ? name : undefined);
