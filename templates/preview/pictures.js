// Loads the sides that are in view, a few at a time, so that fast scrolling leaves no queue behind.

const AT_ONCE = 3;
const near = new Set();
const loading = new Set();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) near.add(target);
      else near.delete(target);
    }
    loadPictures();
  },
  { rootMargin: "400px 0px" },
);

export const watchSide = (side) => observer.observe(side);

export function forgetSide(side) {
  observer.unobserve(side);
  near.delete(side);
}

function address(side) {
  const inches = Number(document.body.dataset.inches);
  const dpi = (side.clientWidth * devicePixelRatio) / inches > 150 ? 300 : 150;
  return `sides/${side.dataset.key}-${dpi}.png`;
}

function distance(side) {
  const { top, bottom } = side.getBoundingClientRect();
  return side.closest("dialog") ? -1 : Math.max(0, -bottom, top - innerHeight);
}

export function loadPictures() {
  const due = [...near].filter((side) => side.dataset.key && side.dataset.asked !== address(side));
  for (const side of due.sort((one, other) => distance(one) - distance(other))) {
    if (loading.size < AT_ONCE || loading.has(address(side))) load(side, address(side));
  }
}

// The old picture stays until the new one is ready, so that nothing flickers.
async function load(side, source) {
  const picture = new Image();
  picture.alt = side.dataset.label;
  picture.src = side.dataset.asked = source;
  loading.add(source);
  const isDrawn = await picture.decode().then(() => true, () => false);
  loading.delete(source);
  if (side.dataset.asked === source) {
    side.classList.toggle("failed", !isDrawn);
    side.replaceChildren(isDrawn ? picture : "This side can't be drawn.");
  }
  loadPictures();
}

export function retryPictures() {
  for (const side of document.querySelectorAll(".side.failed")) delete side.dataset.asked;
  loadPictures();
}
