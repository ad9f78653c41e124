// Talks to foxprint, and knows whether that still runs.

import { events, on } from "./dom.js";
import { about, mine, t } from "./words.js";

export const link = { isOnline: true };

export class Offline extends Error {}

class Refusal extends Error {
  constructor(status, { error, problems = [] }) {
    super(mine(error));
    Object.assign(this, { status, problems });
  }
}

function setOnline(isOnline) {
  if (link.isOnline === isOnline) return;
  link.isOnline = isOnline;
  events.dispatchEvent(new Event("online"));
}

export const address = (name, values = {}) => `${name}?${new URLSearchParams(values)}`;

export async function send(name, values, options) {
  let response, content;
  try {
    response = await fetch(address(name, values), options);
    const isJson = response.headers.get("Content-Type")?.includes("json") && response.status !== 204;
    content = await (isJson ? response.json() : response.blob());
  } catch (error) {
    if (error.name === "AbortError") throw error;
    response = null;
  }
  // A studio that was started anew has another secret.
  setOnline(Boolean(response) && response.status !== 403);
  if (!link.isOnline) throw new Offline(t("offline-short"));
  if (!response.ok) throw new Refusal(response.status, content.error ? content : { error: {} });
  return response.status === 204 ? null : content;
}

export const get = (name, values, signal) => send(name, values, { signal });

export function post(name, values, options = {}) {
  const headers = { "Content-Type": "application/json" };
  return send(name, {}, { method: "POST", headers, body: JSON.stringify(values), ...options });
}

export async function put(name, values, file, options = {}) {
  if (file.size > about.mostBytes)
    throw new Error(t("too-large", { name: file.name, n: about.mostBytes >> 20 }));
  return send(name, values, { method: "PUT", body: file, ...options });
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The tab that a restarted studio opens tells the older ones its address, so that they go on.
export function announceAddress(folder) {
  const channel = new BroadcastChannel("foxprint");
  on(channel, "message", ({ data }) => {
    if (data.folder === folder) history.replaceState(null, "", data.path + location.hash);
  });
  channel.postMessage({ folder, path: location.pathname });
}
