import { formatSeconds, GLYPH_DAYS, type Order, SECONDS } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { usePickedSpell } from "@/features/simulator/spell-picker";
import { Workbench } from "@/features/simulator/workbench";
import { CheckField, Fold, TextField } from "@/ui/fields";
import { Refusals } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { RuleLink } from "@/ui/rule-link";
import { SettingScope, useSetting } from "@/ui/setting";
import { FamiliarityField } from "./familiarity";
import { PaymentAhead } from "./gauges";
import { OwnModifications, useOrder } from "./order";
import { Purchase } from "./purchase";
import { PassTime } from "./rests";
import { StandingGlyph } from "./standing-glyph";

type Trap = NonNullable<Order["glyph"]>;

const FIRST_TRAP: Trap = {
  host: "the floor",
  touchable: true,
  trigger: "Someone steps on it",
  centimetres: 30,
  facing: 0,
  extraDays: 0,
};

export function GlyphsTool(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const { glyphs } = caster.sheet.caster;
  const picked = usePickedSpell("iron-and-aether", "fireball");
  const { spell } = picked;
  const ordering = useOrder(spell);
  const [trap, setTrap] = useSetting("glyphs.trap", FIRST_TRAP);
  const amend = (patch: Partial<Trap>): void => setTrap({ ...trap, ...patch });
  const options = { spell, ...ordering.order, glyph: trap };
  const quote = useView(caster, "quote", options);
  const { refusals = [], payment, outline } = quote.data ?? {};

  return (
    <PaymentAhead value={refusals.length > 0 ? undefined : payment}>
      <Workbench system="iron-and-aether">
        {glyphs.length > 0 && (
          <section aria-label="Standing glyphs" className="stack mb-3 gap-3">
            <h2>Standing glyphs</h2>
            {glyphs.map((glyph) => (
              <SettingScope key={`${glyph.key} ${glyph.charge.name}`} name={`glyph ${glyph.key}`}>
                <StandingGlyph glyph={glyph} />
              </SettingScope>
            ))}
            <PassTime least={SECONDS.hour} />
          </section>
        )}
        {/* A workspace of its own, so that its button does not float over the standing glyphs. */}
        <div data-workspace className="stack">
          <h2 className="-mb-2">Set a glyph</h2>
          <Purchase picked={picked} ordering={ordering} quote={quote}>
            <NumberField
              label="Extra days"
              min={0}
              max={10_000}
              hint={`It lasts ${GLYPH_DAYS + trap.extraDays} days.`}
              value={trap.extraDays}
              onChange={(extraDays) => amend({ extraDays })}
            />
            <NumberField
              label="Centimetres across"
              min={1}
              max={1000}
              step={5}
              value={trap.centimetres}
              onChange={(centimetres) => amend({ centimetres })}
            />
            {outline?.directional && (
              <NumberField
                label="Facing, in degrees"
                min={0}
                max={359}
                step={45}
                value={trap.facing}
                onChange={(facing) => amend({ facing })}
              />
            )}
          </Purchase>
          <div className="grid gap-3 sm:grid-cols-2">
            <TextField label="Set on" required maxLength={200} value={trap.host} onChange={(host) => amend({ host })} />
            <TextField
              label="Trigger"
              required
              maxLength={400}
              value={trap.trigger}
              onChange={(trigger) => amend({ trigger })}
            />
            <CheckField
              label="You can touch it"
              value={trap.touchable}
              onChange={(touchable) => amend({ touchable })}
            />
          </div>
          {spell.procedure === "portal" && (
            <FamiliarityField
              value={ordering.order.destination}
              onChange={(destination) => ordering.amend({ destination })}
            />
          )}
          {payment && refusals.length === 0 && (
            <p className="text-sm text-soft">
              <RuleLink rule="IA-R27">Casting and imbuing</RuleLink> take {formatSeconds(payment.seconds)} together. It
              also fires if it is <RuleLink rule="IA-68">moved 3 m</RuleLink>.
            </p>
          )}
          <Refusals of={refusals} />
          <Act
            system="iron-and-aether"
            procedure="cast"
            options={options}
            title={`Glyph of ${spell.name}`}
            primary
            dice={Boolean(caster.switches.misfireFactor)}
            disabled={refusals.length > 0}
          >
            Set the glyph
          </Act>
        </div>
        <Fold title="Your own modifications" note={ordering.order.ownModifications.length || undefined}>
          <OwnModifications {...ordering} />
        </Fold>
      </Workbench>
    </PaymentAhead>
  );
}
