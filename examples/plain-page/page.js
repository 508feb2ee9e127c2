import { search } from "@grimoire/content/aetherfall";
import { exampleSheet, odds, play } from "@grimoire/engine";
import { cast, system } from "@grimoire/engine/aetherfall";

const [form, query, seed, name, about, table, log] = [
  "form",
  "#query",
  "#seed",
  "#name",
  "#about",
  "#odds",
  "#log",
].map((selector) => document.querySelector(selector));
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

async function show({ casting }) {
  const [spell] = await search(query.value);
  name.textContent = spell?.name ?? "No spell matches";
  for (const part of [about, table, log]) part.replaceChildren();
  if (!spell) return;

  const input = { ...exampleSheet(system, "scholar"), spell };
  const found = odds(cast, input);
  if (found.status === "refused") {
    about.textContent = found.refusals.map(({ reason }) => reason).join(" ");
    return;
  }
  about.textContent = spell.summary;
  for (const { label, chance } of found.measures.result.bands) {
    table.append(element("tr", element("th", label), element("td", percent.format(chance))));
  }
  if (!casting) return;
  const played = play(cast, input, { seed: seed.value || Math.random() });
  for (const { kind, label, text } of played.log)
    log.append(element("li", kind === "roll" ? `${label}: ${text}` : text));
}

query.addEventListener("input", () => show({ casting: false }));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  show({ casting: true });
});
show({ casting: false });
