// Builds elements. An author's words only ever become text nodes, never HTML.

import { ICONS } from "./icons.js";

// Tells the screens of "deck" (a new state), "online" and "saving".
export const events = new EventTarget();

export const on = (target, name, listener, signal) => target.addEventListener(name, listener, { signal });

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// h("p.note", { id: "a", onclick }, "text"). The properties may be left out, and empty children are.
export function h(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("--")) made.style.setProperty(name, value);
    else if (name.includes("-") || name === "role" || name === "list") made.setAttribute(name, value);
    else made[name] = value;
  }
  made.append(...present(children));
  return made;
}

export const fill = (parent, ...children) => parent.replaceChildren(...present(children));

// Moves as little as it can, since a moved element loses the focus.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// Draws a part anew only if what it shows has changed.
export function redraw(parent, data, children) {
  const written = JSON.stringify(data);
  if (parent.shown === written) return;
  parent.shown = written;
  fill(parent, children());
}

let ids = 0;
export const freshId = () => `part-${++ids}`;

export function icon(name) {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, path] = [svg("svg"), svg("path")];
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
}

// In a narrow window, a `terse` one shows only its symbol.
export function button(label, onclick, { kind = "", symbol, ...others } = {}) {
  return h(
    `button.button${kind && `.${kind}`}`,
    { type: "button", onclick, title: kind === "terse" ? label : null, ...others },
    symbol && icon(symbol),
    label,
  );
}

export function iconButton(symbol, label, onclick) {
  return h("button.tool", { type: "button", onclick, title: label, "aria-label": label }, icon(symbol));
}

export function select(options, value, properties = {}) {
  const made = h(
    "select",
    properties,
    options.map(([key, label]) => h("option", { value: key }, label)),
  );
  if (options.some(([key]) => key === value)) made.value = value;
  return made;
}

export const labelled = (label, control, hint) =>
  h(
    "div.field",
    h("label.label", { htmlFor: (control.id ||= freshId()) }, label),
    control,
    hint && h("p.hint", hint),
  );

export function checkbox(label, checked, change, properties = {}) {
  const input = h("input", {
    type: "checkbox",
    checked,
    onchange: () => change(input.checked),
    ...properties,
  });
  return h("label.check", input, h("span", label));
}

// One of several, as radio buttons. Each option is its value and what its label holds.
export function choices(kind, label, options, value, change) {
  const name = freshId();
  const option = ([key, ...content]) =>
    h(
      "label",
      h("input", { type: "radio", name, value: key, checked: key === value, onchange: () => change(key) }),
      content,
    );
  return h(`div.${kind}`, { role: "radiogroup", "aria-label": label }, options.map(option));
}

export const isTyping = (event) =>
  event.target.matches("textarea, select, input:not([type=checkbox])") ||
  Boolean(event.target.closest("dialog"));

export function onFileDrop(target, take, signal) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  on(target, "dragover", (event) => hasFile(event) && target.classList.add("dropping"), signal);
  on(target, "dragleave", () => target.classList.remove("dropping"), signal);
  on(
    target,
    "drop",
    (event) => {
      target.classList.remove("dropping");
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      take(event.dataTransfer.files[0], event.target);
    },
    signal,
  );
}

export function fileButton(label, accept, take) {
  const onchange = () => {
    if (input.files.length) take(input.files[0]);
    input.value = "";
  };
  const input = h("input.unseen", { type: "file", accept, onchange });
  return h("label.button", input, icon("upload"), label);
}
