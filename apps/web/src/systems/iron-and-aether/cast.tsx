import type { Weighed } from "@grimoire/engine";
import type { cast } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act, exactBands } from "@/features/simulator/act";
import { usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { CheckField, Fold } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { formatAmount, plural } from "@/ui/format";
import { Loaded, Notice } from "@/ui/notices";
import { OptionalNumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { useSetting } from "@/ui/setting";
import { type Aim, AimFields, aimedWith, PLAIN_AIM } from "./aim";
import { AreaFigure } from "./area-figure";
import { FamiliarityField } from "./familiarity";
import { PaymentAhead } from "./gauges";
import { Countered, Hit, MidCast } from "./interruptions";
import { Misfires } from "./misfires";
import { asksForTime, OwnModifications, TimeField, useOrder } from "./order";
import { PortalMap } from "./portal-map";
import { Purchase } from "./purchase";
import { PassTime, Rests } from "./rests";
import { RunningSpells } from "./running";
import { Hindrances } from "./sheet";
import { StrikeOdds } from "./strike-odds";
import { Watcher } from "./watcher";

function CastOdds({ odds, aim }: { odds: Weighed<typeof cast>; aim: Aim }): ReactNode {
  const { saveDr, targets, portal, displaces, provokes } = odds.preview;
  return (
    <>
      {provokes && (
        <Notice kind="caution">
          This draws an Attack of Opportunity. Begin the cast, take any hit, then complete it.{" "}
          <RuleLink rule="IA-R14" />
        </Notice>
      )}
      {displaces && (
        <Notice kind="caution">
          This ends your concentration on {displaces}. <RuleLink rule="IA-41" />
        </Notice>
      )}
      {targets.some(({ save }) => save) && <Sum label="Save DR" of={saveDr} />}
      <StrikeOdds odds={odds} figures={odds.preview} aim={aim} />
      {portal && <PortalMap of={portal} />}
    </>
  );
}

export function CastTool(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const { casting, running } = caster.sheet.caster;
  const picked = usePickedSpell("iron-and-aether", "fireball");
  const begun = picked.entries.find(({ id }) => id === casting?.spellId);
  const spell = begun ?? picked.spell;
  const ordering = useOrder(spell);
  const [pointed, setAim] = useSetting("cast.pointed", PLAIN_AIM);
  const [metres, setMetres] = useSetting<number>("cast.metres");
  const [rivalCost, setRivalCost] = useSetting<number>("cast.rivalCost");
  const [enemyInMelee, setEnemyInMelee] = useSetting("cast.enemyInMelee", false);

  const aim = aimedWith(spell, pointed);
  const declared = { spell, ...(begun && casting ? casting.order : ordering.order), enemyInMelee };
  const aimed = { spell, ...aim, metres, rivalCost };
  const options = { ...declared, ...aimed };
  const quote = useView(caster, "quote", declared);
  const whole = useOdds(caster, "cast", casting ? undefined : options);
  const rest = useOdds(caster, "complete", begun && aimed);
  const odds = casting ? rest : whole;
  const refused = odds.data?.status === "refused";
  const { payment, metres: reach, outline, damage } = quote.data ?? {};

  return (
    <PaymentAhead value={refused || (casting && !begun) ? undefined : payment}>
      <Workbench system="iron-and-aether">
        {casting ? (
          <MidCast casting={casting} gone={!begun} />
        ) : (
          <Purchase picked={picked} ordering={ordering} quote={quote} />
        )}
        {!casting && spell.procedure === "portal" && (
          <FamiliarityField
            value={ordering.order.destination}
            onChange={(destination) => ordering.amend({ destination })}
          />
        )}
        {spell.procedure === "counter" && (
          <div className="fields">
            <OptionalNumberField
              label="Their spell's cost"
              min={0}
              max={10_000}
              placeholder="1 more"
              from={payment?.mana}
              value={rivalCost}
              onChange={setRivalCost}
            />
          </div>
        )}
        {(!casting || begun) && (
          <>
            <Loaded query={odds}>{(found) => <CastOdds odds={found} aim={aim} />}</Loaded>
            {spell.damage?.lands === "later" && !aim.contact && damage && (
              <p className="text-sm text-soft">Its {damage} damage comes later: roll it from the running spell.</p>
            )}
            <Act
              system="iron-and-aether"
              procedure={casting ? "complete" : "cast"}
              options={casting ? aimed : options}
              bands={exactBands(odds.data, "result")}
              primary
              dice
              disabled={refused}
            >
              {`${casting ? "Complete" : "Cast"} ${spell.name}`}
            </Act>
          </>
        )}
        <RunningSpells />
        <Fold title="Targets and range" note={plural(aim.targets.length, "target")}>
          <AimFields threat={spell} value={aim} onChange={setAim} />
          {typeof reach === "number" && (
            <div className="fields">
              <OptionalNumberField
                label="Metres away"
                min={0}
                max={1e8}
                step={0.5}
                placeholder="in range"
                hint={`It reaches ${formatAmount(reach)} m.`}
                value={metres}
                onChange={setMetres}
              />
            </div>
          )}
          {outline && <AreaFigure of={outline} />}
        </Fold>
        {!casting && (
          <Fold title="Your own modifications" note={ordering.order.ownModifications.length || undefined}>
            <OwnModifications {...ordering} />
            {!asksForTime(spell) && (
              <div className="fields">
                <TimeField {...ordering} />
              </div>
            )}
          </Fold>
        )}
        <Fold key={String(!casting)} title="Hits and Counterspell" startOpen={Boolean(casting)}>
          {!casting && (
            <div className="grid gap-2">
              <CheckField label="An enemy is in melee range" value={enemyInMelee} onChange={setEnemyInMelee} />
              <Act system="iron-and-aether" procedure="begin" options={declared}>
                {`Begin casting ${spell.name}`}
              </Act>
              <p className="text-sm text-soft">
                Begin a cast when a hit or a Counterspell may come before it is complete.
              </p>
            </div>
          )}
          <Hit />
          {casting && <Countered />}
        </Fold>
        <Fold title="Hands, voice and armor">
          <Hindrances />
        </Fold>
        <Fold title="Hide the cast">
          <Watcher />
        </Fold>
        <Fold title="Misfires">
          <Misfires />
        </Fold>
        <Fold title="Rest and recover">
          <Rests />
          {running.length === 0 && <PassTime />}
        </Fold>
      </Workbench>
    </PaymentAhead>
  );
}
