// A print's progress, and then its files and how to print them.

import { ask, deck, tell } from "../parts/deck.js";
import { fill, h, icon } from "../parts/dom.js";
import { failureNote } from "../parts/notices.js";
import { sentence } from "../parts/problems.js";
import { address, pause } from "../parts/server.js";
import { hasWord, mine, t, wordOr } from "../parts/words.js";

const MOST_LISTED = 8;
const ASKING_PAUSE = 150; // ms

export function download(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fileItem({ name, holds }) {
  const place = (more) => address("file", { deck: deck.key, name, ...more });
  const [, stem, language] = name.match(/([a-z]+)(?:-([a-z]{2}))?(?:-\w+)?\.\w+$/i) ?? [];
  const title =
    wordOr(`file-${stem}`, name) +
    (language ? ` (${language.toUpperCase()})` : "") +
    (name.includes("/") && hasWord(`file-${stem}`) ? ` · ${name.split("/")[0]}` : "");
  return h(
    "li",
    h("div", h("b", title), h("span", mine(holds))),
    h(
      "div.row",
      name.endsWith(".pdf") &&
        h(
          "a.button.small",
          { href: place({ show: 1 }), target: "_blank", "aria-label": `${t("open")}: ${title}` },
          t("open"),
        ),
      h(
        "a.button.small",
        { href: place(), download: "", "aria-label": `${t("download")}: ${title}` },
        icon("download"),
        t("download"),
      ),
    ),
  );
}

function finished({ files, notes, instructions, folder }) {
  const listed = files.length > MOST_LISTED ? files.filter(({ name }) => !name.endsWith(".png")) : files;
  const advice = notes.map(mine).filter(Boolean);
  return [
    h("h3", { tabIndex: -1 }, icon("check"), t(files.length ? "files-ready" : "nothing-to-print")),
    h("ul.files", listed.map(fileItem)),
    files.length > 1 &&
      h(
        "a.button",
        { href: address("archive", { deck: deck.key }), download: "" },
        icon("download"),
        t("download-all", { n: files.length }),
      ),
    advice.length > 0 &&
      h(
        "ul.advice",
        advice.map((note) => h("li", sentence(note))),
      ),
    instructions &&
      h(
        "details.instructions",
        h("summary", t("how-to-order")),
        h("p", { lang: "en" }, instructions.replace(/(?<=[^\n])\n(?![\n-]|\w+: )\s*/g, " ")),
      ),
    files.length > 0 && h("p.hint", t("files-lie", { folder })),
  ];
}

export async function runPrint(order, result, signal) {
  const [bar, label] = [h("progress", { "aria-label": t("printing") }), h("p.hint", t("printing"))];
  result.ariaBusy = "true";
  fill(result, bar, label);
  try {
    await tell("print", order);
    let job = await ask("job", {}, signal);
    for (; !job.done; job = await ask("job", {}, signal)) {
      if (job.progress === null) bar.removeAttribute("value");
      else bar.value = job.progress;
      fill(label, t("printing"), " ", job.making);
      await pause(ASKING_PAUSE);
    }
    fill(result, finished(job));
    result.querySelector("h3").focus();
  } catch (error) {
    fill(result, failureNote(error));
  }
  result.ariaBusy = null;
}
