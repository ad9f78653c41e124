// Loads the sides that are in view, a few at a time, so that fast scrolling leaves no queue behind.

import { events, fill, h, on } from "./parts/dom.js";
import { t } from "./parts/words.js";

const AT_ONCE = 3;
const POINTS_PER_INCH = 72;
const near = new Set();
const loading = new Set();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
      if (!target.isConnected) observer.unobserve(target);
    }
    loadPictures();
  },
  { rootMargin: "400px 0px" },
);

// The sides inside this element get the card's proportions.
export function setStage(element, { width, height, bleed, safe = 0 }) {
  for (const [name, value] of Object.entries({ width, height, bleed, safe }))
    element.style.setProperty(`--${name}`, value);
  element.dataset.inches = (width + 2 * bleed) / POINTS_PER_INCH;
}

// For a card that may have a size of its own.
export function setShape(element, shape) {
  for (const name of ["width", "height"]) element.style.setProperty(`--${name}`, shape?.[name] ?? "");
}

export function side(kind, key, label) {
  const made = h(`div.side.${kind}`);
  if (key) showSide(made, key, label);
  return made;
}

// Without a key, `label` is shown instead.
export function showSide(element, key, label) {
  Object.assign(element.dataset, { side: key ?? "", label });
  element.classList.toggle("blank", !key);
  if (!key) {
    delete element.dataset.asked;
    fill(element, h("p", label));
    return;
  }
  if (element.firstElementChild?.tagName === "IMG") element.firstElementChild.alt = label;
  else if (!element.classList.contains("failed")) fill(element);
  observer.observe(element);
  if (near.has(element)) queueMicrotask(loadPictures);
}

function address(element) {
  const inches = Number(element.closest("[data-inches]")?.dataset.inches);
  const dpi = (element.clientWidth * devicePixelRatio) / inches > 170 ? 300 : 150;
  return `sides/${element.dataset.side}-${dpi}.png`;
}

function distance(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, -bottom, top - innerHeight);
}

export function loadPictures() {
  const due = [...near].filter(
    (each) => each.isConnected && each.dataset.side && each.dataset.asked !== address(each),
  );
  for (const element of due.sort((one, other) => distance(one) - distance(other))) {
    if (loading.size < AT_ONCE || loading.has(address(element))) load(element, address(element));
  }
}

// The old picture stays until the new one is ready, so that nothing flickers.
async function load(element, source) {
  const picture = h("img", { src: source, draggable: false });
  element.dataset.asked = source;
  loading.add(source);
  const isDrawn = await picture.decode().then(
    () => true,
    () => false,
  );
  loading.delete(source);
  if (element.dataset.asked === source) {
    picture.alt = element.dataset.label;
    element.classList.toggle("failed", !isDrawn);
    fill(element, isDrawn ? picture : h("p", t("side-failed")));
  }
  loadPictures();
}

for (const name of ["online", "deck"]) {
  on(events, name, () => {
    for (const element of document.querySelectorAll(".side.failed")) delete element.dataset.asked;
    loadPictures();
  });
}
