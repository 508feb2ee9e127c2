import {
  type Pool,
  poolText,
  prerequisiteText,
  RANGE_LABELS,
  SCHOOL_LABELS,
  SEVERITIES,
  SEVERITY_LABELS,
  SLOT_LABELS,
  SPEED_LABELS,
  type Working,
} from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { Wording } from "@/features/reference/wording";
import { Figure, Figures } from "@/ui/figures";
import { signed } from "@/ui/format";

type Line = NonNullable<Working["prepared" | "charmed" | "rite"]>;

function Passage({ name, tone, children }: { name: string; tone?: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid break-inside-avoid gap-x-5 gap-y-1 border-t border-rule py-3 sm:grid-cols-[8rem_minmax(0,1fr)]">
      <dt className="flex items-baseline gap-2 font-serif text-xl leading-tight font-semibold">
        {tone && <span data-tone={tone} className="size-3 shrink-0 rounded-xs" />}
        {name}
      </dt>
      <dd className="grid gap-1.5">{children}</dd>
    </div>
  );
}

function Prose({ children }: { children: string | undefined }): ReactNode {
  return (
    children && (
      <p className="reading">
        <Wording system="agate">{children}</Wording>
      </p>
    )
  );
}

function Terms({ of }: { of: [name: string, text: string | false | undefined][] }): ReactNode {
  return (
    <ul className="grid gap-0.5 leading-snug empty:hidden">
      {of.map(
        ([name, text]) =>
          text && (
            <li key={name}>
              <b className="eyebrow mr-1">{name}</b> <Wording system="agate">{text}</Wording>
            </li>
          ),
      )}
    </ul>
  );
}

/** The six faces of a pool's die, with those that count filled in. */
function Faces({ pool: { hit, explode = 7 } }: { pool: Pool }): ReactNode {
  return (
    <span aria-hidden className="flex gap-1.5 [print-color-adjust:exact]">
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <span
          key={face}
          className={`grid size-7 place-items-center rounded-md border text-sm font-bold ${face >= hit ? "border-accent bg-accent text-leaf" : "border-rule text-soft"} ${face >= hit && face >= explode ? "outline-2 outline-offset-1 outline-accent outline-dotted" : ""}`}
        >
          {face}
        </span>
      ))}
    </span>
  );
}

function MethodLine({ name, line, missing }: { name: string; line: Line | undefined; missing: string }): ReactNode {
  if (!line) {
    return (
      <Passage name={name}>
        <p className="text-soft">{missing}</p>
      </Passage>
    );
  }
  const bonus = "bonus" in line ? line.bonus : Number("sympathyBonus" in line && line.sympathyBonus);
  const sympathetic = "grimoire" in line;
  return (
    <Passage name={name}>
      <Prose>{line.text}</Prose>
      <Terms
        of={[
          ["Effective Rank", bonus > 0 && signed(bonus)],
          ["Sympathy", sympathetic && (line.sympathy ?? "none needed")],
          ["Grimoire", sympathetic && line.sympathy && (line.grimoire ? "may stand in" : "cannot stand in")],
          ["Toll", "toll" in line && line.toll],
          ["Consent", "consent" in line && line.consent],
          ["Range", line.range && RANGE_LABELS[line.range]],
          ["Extent", line.extent],
          ["Duration", line.duration],
          ["Slot", line.slot && (line.slot === "none" ? "none" : SLOT_LABELS[line.slot])],
          ["Pool", line.extraDice !== 0 && `${signed(line.extraDice)}d6`],
        ]}
      />
    </Passage>
  );
}

export function StatBlock({ entry }: { entry: Working }): ReactNode {
  const { pool, slot, twist, safety, safetyAt } = entry;
  const others = entry.otherSchools.map((school) => SCHOOL_LABELS[school]).join(", ");
  return (
    <>
      <div className="stack gap-3">
        <Figures>
          <Figure label="Difficulty">{entry.difficulty}</Figure>
          <Figure label="Speed">{SPEED_LABELS[entry.speed]}</Figure>
          <Figure label="Range">{RANGE_LABELS[entry.range]}</Figure>
          <Figure label="Sustained by">{slot ? SLOT_LABELS[slot] : "Nothing"}</Figure>
        </Figures>
        <Terms
          of={[
            ["Extent", entry.extent],
            ["Duration", entry.duration],
            ["Also draws on", others],
            ["Prerequisites", entry.prerequisites.map(prerequisiteText).join("; ") || "none"],
          ]}
        />
      </div>
      <Prose>{entry.effect}</Prose>
      <dl>
        {pool && (
          <Passage name={pool.kind === "healing" ? "Healing Table" : "Damage Table"}>
            <p className="flex flex-wrap items-center gap-x-5 gap-y-2 text-lg font-semibold">
              {poolText(pool)} <Faces pool={pool} />
            </p>
          </Passage>
        )}
        {twist && (
          <Passage name="Twist" tone="poor">
            <Prose>{twist}</Prose>
          </Passage>
        )}
        {(safety || safetyAt) && (
          <Passage name="Written safety" tone="dire">
            <Prose>{safety}</Prose>
            <Terms
              of={SEVERITIES.map((severity) => [`If ${SEVERITY_LABELS[severity].toLowerCase()}`, safetyAt?.[severity]])}
            />
          </Passage>
        )}
        <MethodLine name="Prepared" line={entry.prepared} missing="No line: a mage can cast it only cold." />
        <MethodLine name="Charmed" line={entry.charmed} missing="No line: it cannot be a Charm." />
        <MethodLine name="Rite" line={entry.rite} missing="No line: it cannot be a Rite." />
      </dl>
    </>
  );
}
