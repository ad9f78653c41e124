// Follows the deck, and changes only what changed, so that the page stays where it is.

import { CardView, element, errorsFirst, folded, problemItem } from "./cards.js";
import { loadPictures, retryPictures } from "./pictures.js";

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const controls = byId("controls").elements;
let deck = { version: "", cards: [] };
let views = new Map();
let enlarged = null; // the card in the close-up
const closeup = new CardView(() => byId("closeup").close());

function showDeck() {
  const { width, height, bleed, safe } = deck.stage;
  const shares = { height: height / width, bleed: bleed / width, safe: safe / width };
  for (const [name, share] of Object.entries(shares)) document.body.style.setProperty(`--${name}-share`, share);
  document.body.dataset.inches = width / 72;
  document.title = `${deck.title} · foxprint`;
  byId("title").textContent = deck.title;
  showCards();
  showTopics();
  showProblems();
  applyControls();
  if (enlarged?.root.isConnected) closeup.show(enlarged.card, deck.language);
  retryPictures();
}

function showCards() {
  const current = new Map();
  for (const card of deck.cards) {
    let key = card.id;
    while (current.has(key)) key += "\n"; // an id that is given twice
    current.set(key, views.get(key) ?? new CardView(enlarge));
    current.get(key).show(card, deck.language);
  }
  for (const [key, view] of views) if (!current.has(key)) view.remove();
  let next = byId("cards").firstChild;
  for (const { root } of current.values()) {
    if (root === next) next = next.nextSibling;
    else byId("cards").insertBefore(root, next);
  }
  views = current;
}

function showTopics() {
  const select = controls.topic;
  const chosen = select.value;
  const topics = [...new Set(deck.cards.map((card) => card.topic).filter(Boolean))];
  select.replaceChildren(new Option("All categories", ""), ...topics.map((topic) => new Option(topic, topic)));
  select.value = topics.includes(chosen) ? chosen : "";
  select.hidden = !topics.length;
}

function showProblems() {
  const counts = [[deck.errors, "error"], [deck.warnings, "warning"]].filter(([count]) => count);
  byId("tally").textContent = counts.map((count) => counted(...count)).join(", ") || "No problems";
  byId("health").hidden = false;
  byId("health").dataset.state = counts[0]?.[1] ?? "fine";
  byId("troubled").disabled = !deck.cards.some((card) => card.problems.length);
  if (byId("troubled").disabled) byId("troubled").checked = false;

  const trouble = byId("trouble");
  const hasError = deck.problems.some((problem) => problem.severity === "error");
  if (hasError && trouble.className !== "error") trouble.open = true;
  trouble.className = hasError ? "error" : "warning";
  trouble.hidden = !deck.problems.length;
  const kept = deck.cards.some((card) => card.outdated) ? " Faded cards are the last good ones." : "";
  const total = deck.problems.length + deck.unlisted;
  trouble.querySelector("summary").textContent = `${counted(total, "problem")} in the deck's files.${kept}`;
  const more = deck.unlisted ? [element("li", "", "foxprint lint lists the others.")] : [];
  trouble.querySelector("ul").replaceChildren(...errorsFirst(deck.problems).map(problemItem), ...more);
}

function applyControls() {
  const view = controls.view.value;
  document.body.dataset.view = view;
  document.body.classList.toggle("lines", controls.lines.checked);
  controls.lines.disabled = view === "quiz";
  document.body.style.setProperty("--zoom", `${controls.zoom.value}px`);
  const words = folded(controls.search.value).split(/\s+/);
  const topic = controls.topic.value;
  const troubled = byId("troubled").checked;
  let shown = 0;
  for (const { root, card, searched } of views.values()) {
    root.hidden =
      (topic !== "" && card.topic !== topic) ||
      (troubled && !card.problems.length) ||
      (view === "quiz" && !card.questions.length) ||
      !words.every((word) => searched.includes(word));
    shown += !root.hidden;
  }
  if (deck.version) showSummary(shown); // else it is still loading
  loadPictures();
}

function showSummary(shown) {
  const copies = deck.cards.reduce((sum, card) => sum + card.copies, 0);
  const cards = `${shown === views.size ? "" : `${shown} of `}${counted(views.size, "card")}`;
  const parts = [cards, copies !== views.size && `${copies.toLocaleString("en")} with copies`, deck.size];
  byId("summary").textContent = parts.filter(Boolean).join(" · ");
  byId("nothing").classList.remove("loading");
  byId("nothing").hidden = shown > 0;
  byId("nothing").textContent = views.size ? "No card matches." : "There are no cards to show yet.";
}

function enlarge(view) {
  enlarged = view;
  closeup.show(view.card, deck.language);
  if (!byId("closeup").open) byId("closeup").showModal();
  loadPictures();
}

function onKey(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && byId("closeup").open) {
    const shown = [...views.values()].filter((view) => !view.root.hidden);
    enlarge(shown[shown.indexOf(enlarged) + step] ?? enlarged);
  } else if (event.key === "/" && event.target !== controls.search) {
    event.preventDefault();
    controls.search.focus();
  }
}

// A browser has few connections to one address, so a tab in the background gives up its own.
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

async function nextState(after) {
  try {
    const response = await fetch(`state?after=${after}`);
    return response.status === 204 ? deck : await response.json();
  } catch {
    return null;
  }
}

async function follow() {
  for (;;) {
    const state = await nextState(byId("offline").hidden ? deck.version : "");
    byId("offline").hidden = state !== null;
    if (state === null) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    } else if (state !== deck) {
      deck = state;
      showDeck();
    }
    await untilVisible();
  }
}

// On a laptop, slightly smaller cards make room for a third pair in each row.
function fitZoom() {
  const gapsAndScrollbar = 155;
  const fitting = Math.floor((innerWidth - gapsAndScrollbar) / 60) * 10;
  if (fitting >= 180) controls.zoom.value = Math.min(fitting, controls.zoom.value);
}

fitZoom();
byId("closeup").append(closeup.root);
byId("closeup").addEventListener("click", (event) => event.target.close?.());
byId("controls").addEventListener("submit", (event) => event.preventDefault());
document.querySelector("header").addEventListener("input", applyControls);
document.addEventListener("keydown", onKey);
follow();
