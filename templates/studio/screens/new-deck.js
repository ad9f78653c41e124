// The dialog that starts a deck.

import { h, labelled, select } from "../parts/dom.js";
import { dialog, trying } from "../parts/notices.js";
import { go } from "../parts/routes.js";
import { get, post } from "../parts/server.js";
import { about, languageName, t } from "../parts/words.js";

export const KINDS = {
  phrases: { symbol: "pen", game: "phrasenfuchs" },
  expansion: { symbol: "add" },
  variant: { symbol: "settings", game: "forest" },
  custom: { symbol: "cards", game: "custom" },
};
const OTHER_LANGUAGES = "fr es it nl pl pt ru tr uk sv da cs la".split(" ");

export const isBundled = (key) => key.startsWith("/");

export function languageList(first = []) {
  const options = [...about.phraseLanguages, ...OTHER_LANGUAGES].map((code) => [code, languageName(code)]);
  return select([...first, ...options], first[0]?.[0] ?? about.language);
}

// With a `base`, it extends that deck.
export const newDeck = trying(async ({ kind = "expansion", base, title: baseTitle }) => {
  const title = h("input", {
    type: "text",
    required: true,
    maxLength: 60,
    autocomplete: "off",
    placeholder: t(`kind-${kind}-example`),
  });
  const language = kind === "phrases" && languageList();
  const offered = kind === "expansion" && !base ? await get("bases") : null;
  const usual =
    offered?.find((each) => isBundled(each.key) && each.language === about.language) ?? offered?.[0];
  const bases =
    offered &&
    select(
      offered.map((each) => [each.key, each.title]),
      usual?.key,
    );
  async function run() {
    const deck = await post("start", {
      title: title.value,
      game: KINDS[kind].game,
      base: base ?? bases?.value,
      language: language ? language.value : null,
      spoken: about.language,
    });
    go({ deck, screen: kind === "variant" ? "settings" : "cards" });
  }
  dialog(
    base ? t("extend-deck", { title: baseTitle }) : t(`kind-${kind}`),
    [
      labelled(t("field-title"), title),
      language && labelled(t("field-phrase_language"), language),
      bases && labelled(t("base-deck"), bases),
    ],
    [{ label: t("create"), run }],
  );
});
