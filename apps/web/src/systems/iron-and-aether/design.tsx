import { type design, GLYPH_DAYS, outlineOf } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useEntries, useView } from "@/client/queries";
import { ActiveHouseRules, HouseRuleFields } from "@/features/casters/house-rules";
import { useCaster } from "@/features/casters/use-caster";
import { Fold } from "@/ui/fields";
import { signed } from "@/ui/format";
import { Link } from "@/ui/link";
import { Loaded, Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { entryPath } from "../paths";
import { AreaFigure } from "./area-figure";
import { DesignFields } from "./design-fields";
import { areaOf, BLANK, type Draft, designOf, spellOf } from "./draft";

type Priced = ReturnType<typeof design.of>;

function Bill({ lines, cost, flags }: Priced): ReactNode {
  return (
    <>
      <table aria-label="Price" className="sheet-table table-fixed">
        <tbody>
          {lines.map(({ label, value, rule = "IA-82" }, at) => (
            <tr key={at}>
              <th scope="row" className="font-normal">
                <RuleLink rule={rule}>{label}</RuleLink>
              </th>
              <td className={`w-24 pr-0 text-end ${value === 0 ? "text-soft" : "font-semibold"}`}>{signed(value)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot className="font-serif text-2xl">
          <tr>
            <th scope="row" className="border-0 font-semibold">
              Mana Cost
            </th>
            <td className="border-0 pr-0 text-end font-semibold text-accent">{cost}</td>
          </tr>
        </tfoot>
      </table>
      <Refusals of={flags.map(({ text, rule }) => ({ reason: text, rule }))} />
    </>
  );
}

function Alike({ of }: { of: Priced["alike"] }): ReactNode {
  const entries = useEntries("iron-and-aether");
  return (
    <section aria-label="Spells of like cost">
      <h2 className="eyebrow mb-1">Spells of like cost</h2>
      <ul>
        {of
          .flatMap(({ id }) => entries.find((entry) => entry.id === id) ?? [])
          .map((entry) => (
            <li key={entry.id} className="border-t border-rule">
              <Link href={entryPath(entry)} className="group block py-2 leading-snug">
                <span className="flex items-baseline justify-between gap-3">
                  <b className="font-serif text-lg font-semibold text-accent group-hover:underline">{entry.name}</b>{" "}
                  <span className="shrink-0 text-sm font-semibold">{entry.mana.text} Mana</span>
                </span>{" "}
                <span className="text-sm text-soft">
                  <span className="text-accent">{entry.lists.join(", ")}</span> · {entry.summary}
                </span>
              </Link>
            </li>
          ))}
      </ul>
    </section>
  );
}

// Reading a spell of like cost leaves this page, and the draft should be there on coming back.
let kept = BLANK;

export function DesignTool(): ReactNode {
  const [draft, setDraft] = useSetting("design.draft", kept);
  const spells = useEntries("iron-and-aether");
  const price = useView(useCaster("iron-and-aether"), "design", { ...designOf(draft), spells });
  const priced = price.data;
  const outline = outlineOf(areaOf(draft));
  function amend(patch: Partial<Draft>): void {
    kept = { ...draft, ...patch };
    setDraft(kept);
  }
  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
      <div data-workspace className="stack gap-4">
        <DesignFields draft={draft} amend={amend} />
        {priced && (
          <div data-primary className="border-t border-rule lg:hidden">
            <p className="font-serif text-xl font-semibold">
              So far <span className="text-accent">{priced.cost} Mana</span>
            </p>
            <ul className="flex max-h-15 flex-wrap gap-x-3 overflow-hidden text-sm text-soft">
              {priced.lines
                .filter(({ value }) => value !== 0)
                .map(({ label, value }, at) => (
                  <li key={at}>
                    {label} <b className="text-ink">{signed(value)}</b>
                  </li>
                ))}
            </ul>
          </div>
        )}
        {outline && <AreaFigure of={outline} />}
      </div>
      <div className="stack lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto">
        <section aria-label="Your spell" className="panel stack gap-3">
          <h2>{draft.name.trim() || "A new spell"}</h2>
          <Loaded query={price}>{(found) => <Bill {...found} />}</Loaded>
          <ActiveHouseRules system="iron-and-aether" />
          {priced && (
            <>
              {priced.glyph && (
                <div className="grid grid-cols-[8rem_minmax(0,1fr)] items-end gap-3 border-t border-rule pt-3">
                  <NumberField
                    label="Days as a glyph"
                    min={GLYPH_DAYS}
                    max={10_000}
                    value={draft.glyphDays}
                    onChange={(glyphDays) => amend({ glyphDays })}
                  />
                  <p className="leading-snug">
                    It can be a glyph.{" "}
                    {priced.glyph.extraMana > 0
                      ? `${priced.glyph.days} days add ${priced.glyph.extraMana}, for ${priced.glyph.cost} Mana.`
                      : "Each further day adds 1 Mana."}
                  </p>
                </div>
              )}
              <Refusals of={priced.glyphBars} />
              <Link
                href={`/homebrew/edit?system=iron-and-aether#draft=${encodeURIComponent(JSON.stringify(spellOf(draft, priced.cost)))}`}
                className="btn btn-primary min-h-12 text-lg"
              >
                Save as homebrew
              </Link>
              <p className="text-sm text-soft">
                The price is advice, <RuleLink rule="IA-97">for the GM to approve</RuleLink>.
              </p>
            </>
          )}
        </section>
        {priced && <Alike of={priced.alike} />}
        <Fold title="House rules">
          <HouseRuleFields system="iron-and-aether" />
        </Fold>
      </div>
    </div>
  );
}
