import { getSpell } from "@grimoire/content/aetherfall";
import { getSpell as getWorking, tables } from "@grimoire/content/agate";
import { exampleSheet, odds, play } from "@grimoire/engine";
import { cast, system } from "@grimoire/engine/aetherfall";
import * as agate from "@grimoire/engine/agate";

const input = { ...exampleSheet(system), spell: getSpell("force") };
play(agate.cast, { ...exampleSheet(agate.system), spell: getWorking("cinder-lash"), tables });

// @ts-expect-error A slug is not a spell.
play(cast, { ...input, spell: "force" });
// @ts-expect-error Nor is another game's.
play(cast, { ...input, spell: getWorking("cinder-lash") });
// @ts-expect-error There is no such path.
play(cast, { ...input, caster: { path: "divine" } });
// @ts-expect-error The field is misspelt.
play(cast, { ...input, modifer: 10 });

const found = odds(cast, input);
// @ts-expect-error It may have been refused.
found.measures;
if (found.status === "done") {
  found.measures.result.chances.misfire satisfies number;
  // @ts-expect-error That result is Agate's.
  found.measures.result.chances.triumph;
}
