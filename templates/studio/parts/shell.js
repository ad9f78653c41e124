// What every screen has around it: the bar at the top, and the panel for problems that belong to no card.

import { saving } from "../forms/session.js";
import { takeBack } from "./actions.js";
import { deck, isWritable, memory } from "./deck.js";
import { button, events, fill, h, icon, iconButton, isTyping, on, redraw } from "./dom.js";
import { toasts } from "./notices.js";
import { problemItem, sentence } from "./problems.js";
import { go, href, route } from "./routes.js";
import { link } from "./server.js";
import { about, capitalised, chooseLanguage, mine, sizeName, t } from "./words.js";

const TABS = ["cards", "settings", "print"];
export const dock = h("div.dock"); // for a screen's own bar
let parts;

export function buildShell() {
  const other = about.languages[(about.languages.indexOf(about.language) + 1) % about.languages.length];
  const otherName = new Intl.DisplayNames(other, { type: "language" }).of(other);
  const fox = h("img", { src: "fox.svg", alt: "", width: 36, height: 36 });
  parts = {
    title: h("h1"),
    summary: h("p", { id: "summary" }),
    tabs: h("nav.tabs", { "aria-label": t("screens") }),
    saved: h("span.saved", { id: "saved", role: "status" }),
    undo: iconButton("undo", t("undo"), () => takeBack("undo")),
    redo: iconButton("redo", t("redo"), () => takeBack("redo")),
    tally: h("button.tally", { id: "tally", type: "button", onclick: showTroubled }),
    offline: h("p.offline", { id: "offline", role: "alert" }),
    trouble: h("details.trouble", { id: "trouble", open: true }),
  };
  const top = document.getElementById("top");
  fill(
    top,
    button(t("skip"), () => document.getElementById("screen").focus(), { kind: "skip" }),
    h(
      "div.bar",
      about.isStudio
        ? h("a.brand", { href: "#screen=start", title: t("all-decks"), "aria-label": t("all-decks") }, fox)
        : h("span.brand", fox),
      h("div.naming", parts.title, parts.summary),
      parts.tabs,
      h(
        "div.status",
        parts.saved,
        parts.tally,
        parts.undo,
        parts.redo,
        h(
          "button.tool.language",
          { type: "button", lang: other, title: otherName, onclick: () => chooseLanguage(other) },
          other.toUpperCase(),
        ),
      ),
    ),
    parts.offline,
  );
  const bottom = document.getElementById("bottom");
  fill(bottom, toasts, dock, parts.trouble);
  for (const [name, part] of [
    ["--top", top],
    ["--bottom", bottom],
  ]) {
    new ResizeObserver(() =>
      document.documentElement.style.setProperty(name, `${part.offsetHeight}px`),
    ).observe(part);
  }
  for (const name of ["deck", "online", "saving"]) on(events, name, showShell);
  on(document, "keydown", onKey);
}

function onKey(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !isWritable()) return;
  if (key === "s") event.preventDefault(); // all is saved anyway
  if ((key === "z" || key === "y") && !isTyping(event)) {
    event.preventDefault();
    takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
  }
}

function showTroubled() {
  parts.trouble.open = true;
  if (![...deck.cards.values()].some((card) => card.problems.length)) return;
  memory("filters", {})[1]({ troubled: true, search: "", topic: "" });
  if (route().screen === "cards") window.dispatchEvent(new HashChangeEvent("hashchange"));
  else go({ screen: "cards" });
}

export function showShell() {
  const { state } = deck;
  const title = state?.title ?? (about.isStudio ? "foxprint studio" : "foxprint");
  fill(parts.title, title);
  document.title = state ? `${title} · foxprint` : title;
  const copies = [...deck.cards.values()].reduce((sum, card) => sum + card.copies, 0);
  fill(
    parts.summary,
    state && [t("n-cards", { n: copies }), sizeName(state.size)].filter(Boolean).join(" · "),
  );
  showTabs();
  showStatus(state);
  const trouble = link.isOnline
    ? deck.failure?.status && deck.failure.message
    : t(about.isStudio ? "studio-stopped" : "preview-stopped");
  redraw(parts.offline, [trouble], () => trouble && sentence(trouble));
  parts.offline.hidden = !trouble;
  showTrouble(state?.problems ?? [], state?.unlisted);
}

function showTabs() {
  const { screen } = route();
  const names =
    about.isStudio && deck.state ? TABS.filter((name) => name !== "settings" || isWritable()) : [];
  const current = TABS.includes(screen) ? screen : "cards";
  parts.tabs.hidden = !names.length;
  redraw(parts.tabs, [deck.key, names, current], () =>
    names.map((name) =>
      h(
        "a",
        { href: href({ screen: name }), "aria-current": name === current ? "page" : null },
        icon(name),
        h("span", t(`tab-${name}`)),
      ),
    ),
  );
}

function showStatus(state) {
  const isEmpty = about.isStudio && state?.problems.some((problem) => problem.rule === "empty-deck");
  const [errors, warnings] = [(state?.errors ?? 0) - Boolean(isEmpty), state?.warnings];
  const counts = [
    errors && t("n-errors", { n: errors }),
    warnings && t("n-warnings", { n: warnings }),
  ].filter(Boolean);
  const severity = errors ? "error" : warnings ? "warning" : "check";
  Object.assign(parts.tally, { hidden: !state, disabled: !counts.length, className: `tally ${severity}` });
  redraw(parts.tally, counts, () => [icon(severity), h("span", counts.join(", ") || t("no-problems"))]);
  const status = saving.status === "busy" && !link.isOnline ? "waiting" : saving.status;
  parts.saved.hidden = !isWritable();
  parts.saved.dataset.status = status;
  redraw(parts.saved, status, () => t(`status-${status}`));
  for (const stack of ["undo", "redo"]) {
    const step = state?.[stack];
    Object.assign(parts[stack], {
      hidden: !isWritable(),
      disabled: !step,
      title: t(stack) + (step ? `: ${capitalised(mine(step))}` : ""),
    });
  }
}

const isSetting = (problem) => /(^|\/)deck\.ya?ml:/.test(problem.place);

export const settingsLink = (problem) =>
  isWritable() &&
  isSetting(problem) &&
  problem.rule !== "yaml-syntax" &&
  h("a", { href: href({ screen: "settings" }) }, t("change-in-settings"));

// The studio's screens say some of them in their own place.
function isSaidElsewhere(problem) {
  const { screen } = route();
  if (!about.isStudio) return false;
  return (
    problem.rule === "empty-deck" ||
    (screen === "settings" && isSetting(problem)) ||
    (screen === "print" && problem.severity === "error")
  );
}

function showTrouble(all, unlisted) {
  const problems = all.filter((problem) => !isSaidElsewhere(problem));
  const hasErrors = problems.some((problem) => problem.severity === "error");
  const item = (problem) => problemItem(problem, { withPlace: true, more: settingsLink(problem) });
  parts.trouble.hidden = !problems.length;
  if (hasErrors !== parts.hadErrors) parts.trouble.open = hasErrors || !about.isStudio;
  parts.hadErrors = hasErrors;
  parts.trouble.classList.toggle("error", hasErrors);
  redraw(parts.trouble, [problems, unlisted], () => [
    h("summary", t("deck-problems", { n: problems.length + (unlisted ?? 0) })),
    h(
      "div.listed",
      { tabIndex: 0, role: "group", "aria-label": t("problems") },
      h("ul.problems", problems.map(item)),
      unlisted > 0 && h("p", t("n-more", { n: unlisted })),
    ),
  ]);
}
