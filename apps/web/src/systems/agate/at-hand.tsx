import type { Outlook } from "@grimoire/engine";
import { type Castability, FORM_LABELS, type Form, poolText, SPEED_LABELS } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import type { EntryOf } from "@/client/calls";
import { useEntries, useOutlooks, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Workbench } from "@/features/simulator/workbench";
import { entryPath, toolPath } from "@/systems/paths";
import { Fold, TextField } from "@/ui/fields";
import { formatChance } from "@/ui/format";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { storiesOf } from "./approach";
import { StandInDice } from "./check";
import { Aside } from "./prospect";
import { Sustained } from "./sustained";
import { HeldVessels } from "./vessels";

type Row = Castability & { entry: EntryOf<"agate"> };

const HEADINGS: Record<Form, string> = {
  prepared: "Prepared",
  cold: "Cold, from the book",
  sorcery: "Sorcery",
  charm: "Charms",
  rite: "Rites",
};

function Name({ entry }: { entry: EntryOf<"agate"> }): ReactNode {
  return (
    <h3>
      <Link href={entryPath(entry)} className="hover:text-accent">
        {entry.name}
      </Link>
    </h3>
  );
}

function Open({ row: { entry, form, forms, twist }, outlook }: { row: Row; outlook: Outlook | undefined }): ReactNode {
  const line = forms.find((each) => each.form === form)?.line;
  const rite = form === "rite" ? entry.rite : undefined;
  const facts = [
    `Difficulty ${entry.difficulty}`,
    SPEED_LABELS[rite ? "prolonged" : entry.speed],
    entry.pool && poolText(entry.pool),
    form === "charm" && forms.some((each) => each.form === "rite" && each.refusals.length === 0) && "also a Rite",
  ];
  return (
    <li className="grid gap-1.5 border-t border-rule py-3">
      <div className="flex items-center gap-3">
        <div className="mr-auto min-w-0">
          <Name entry={entry} />
        </div>
        {outlook && typeof entry.difficulty === "number" && (
          <p className="w-20 shrink-0 text-end text-sm font-semibold sm:w-32">
            {formatChance(outlook.chance)}
            <OddsBar bands={outlook.bands} />
          </p>
        )}
        <Link href={toolPath(entry)} className="btn shrink-0 px-3" aria-label={`Cast ${entry.name}`}>
          Cast
        </Link>
      </div>
      <p className="-mt-1.5 text-sm leading-snug text-soft">{facts.filter(Boolean).join(" · ")}</p>
      <p className="reading text-base leading-snug text-soft">{entry.summary}</p>
      <Aside name={FORM_LABELS[form]}>{line}</Aside>
      <Aside name="Twist">{twist}</Aside>
      <Aside name="Toll">{rite?.toll}</Aside>
      <Aside name="Consent">{rite?.consent}</Aside>
    </li>
  );
}

function Barred({ row: { entry, form, refusals } }: { row: Row }): ReactNode {
  const { sheet, editCaster } = useCaster("agate");
  const { sympathies, story } = sheet.caster;
  const lacking = refusals.some(({ rule }) => rule === "AG-08" || rule === "AG-70");
  const sympathy = lacking && (form === "rite" ? entry.rite : entry.charmed)?.sympathy;
  const unagreed = storiesOf(entry).filter(
    (text) => !story.includes(text) && refusals.some(({ rule }) => rule === "AG-101"),
  );
  return (
    <li className="grid gap-1 border-t border-rule py-3">
      <Name entry={entry} />
      {refusals.map(({ reason, rule }) => (
        <p key={reason} data-reason className="leading-snug text-soft">
          {reason} <RuleLink rule={rule} />
        </p>
      ))}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {sympathy && sympathies.length < 200 && (
          <button
            type="button"
            className="chip"
            onClick={() => editCaster(`Found ${sympathy}`, { sympathies: [...sympathies, sympathy] })}
          >
            I have the Sympathy
          </button>
        )}
        {unagreed.length > 0 && story.length + unagreed.length <= 200 && (
          <button
            type="button"
            className="chip"
            onClick={() => editCaster(`The Weaver allowed ${entry.name}`, { story: [...story, ...unagreed] })}
          >
            The Weaver agrees
          </button>
        )}
      </div>
    </li>
  );
}

/** Easiest first, with any Difficulty that is only wording last. */
export function byDifficulty(one: EntryOf<"agate">, other: EntryOf<"agate">): number {
  return String(one.difficulty).localeCompare(String(other.difficulty), "en", { numeric: true });
}

export function AtHandTool(): ReactNode {
  const caster = useCaster("agate");
  const spells = useEntries("agate");
  const [words, setWords] = useSetting("atHand.words", "");
  const castable = useView(caster, "castable", { spells });
  const outlooks = useOutlooks(caster, spells).data;
  const wanted = words.trim().toLowerCase();
  const rows = spells
    .filter(({ name, summary, keywords }) => [name, summary, ...keywords].join(" ").toLowerCase().includes(wanted))
    .sort(byDifficulty)
    .flatMap((entry): Row[] => {
      const found = castable.data?.find(({ id }) => id === entry.id);
      return found ? [{ ...found, entry }] : [];
    });
  const barred = rows.filter((row) => !row.castable);

  return (
    <Workbench system="agate">
      <Sustained />
      {caster.sheet.caster.vessels.length > 0 && <HeldVessels />}
      <div className="grid gap-2">
        <TextField label="Narrow the list" placeholder="fire, heal, door" value={words} onChange={setWords} />
        <StandInDice />
      </div>
      <Loaded query={castable}>
        {() => (
          <>
            {rows.length === barred.length && (
              <p className="text-soft">
                {caster.sheet.caster.name} can cast nothing{wanted && " like that"} right now.
              </p>
            )}

            <Fold title="Out of reach, and why" note={String(barred.length)} startOpen={rows.length === barred.length}>
              <ul aria-label="Out of reach">
                {barred.map((row) => (
                  <Barred key={row.id} row={row} />
                ))}
              </ul>
            </Fold>
            {Object.entries(HEADINGS).map(([form, heading]) => {
              const open = rows.filter((row) => row.castable && row.form === form);
              return (
                open.length > 0 && (
                  <section key={form} aria-label={heading}>
                    <h2 className="mb-2">
                      {heading} <span className="font-sans text-base font-normal text-soft">{open.length}</span>
                    </h2>
                    <ul>
                      {open.map((row) => (
                        <Open key={row.id} row={row} outlook={outlooks?.[row.id]} />
                      ))}
                    </ul>
                  </section>
                )
              );
            })}
          </>
        )}
      </Loaded>
    </Workbench>
  );
}
