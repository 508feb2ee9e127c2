import { compassPoint, formatSeconds, type Glyph } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds, useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField, ChoiceField, Fold } from "@/ui/fields";
import { Figure, Figures, MeasureFigure } from "@/ui/figures";
import { plural } from "@/ui/format";
import { Glyph as Emblem } from "@/ui/icons";
import { BasisBadge, Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { AimFields, PLAIN_AIM } from "./aim";
import { AreaFigure } from "./area-figure";
import { optionsOf, PLAIN_SKILL, SkillFields } from "./fields";
import { PortalMap } from "./portal-map";
import { StrikeOdds } from "./strike-odds";
import { WATCHING_SKILLS } from "./watcher";

type Props = { glyph: Glyph };

const SEAL =
  "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20ZM12 4.5l6.5 11.25h-13ZM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z";
const AXES = ["east", "north", "up"] as const;

function Trigger({ glyph, moving }: Props & { moving?: boolean }): ReactNode {
  const [aim, setAim] = useSetting("trigger.aim", PLAIN_AIM);
  const [move, setMove] = useSetting("trigger.move", { east: 1, north: 0, up: 0 });
  const options = { ...aim, glyph: glyph.key, move: moving ? move : undefined };
  const odds = useOdds(useCaster("iron-and-aether"), "triggerGlyph", options);
  const preview = odds.data?.status === "done" ? odds.data.preview : undefined;
  return (
    <>
      {moving && (
        <div className="fields">
          {AXES.map((axis) => (
            <NumberField
              key={axis}
              label={`Metres ${axis}`}
              min={-1000}
              max={1000}
              step={0.5}
              hint={glyph.moved[axis] !== 0 && `${glyph.moved[axis]} m so far.`}
              value={move[axis]}
              onChange={(metres) => setMove({ ...move, [axis]: metres })}
            />
          ))}
        </div>
      )}
      <Loaded query={odds}>
        {(found) =>
          found.preview.fires ? (
            <StrikeOdds odds={found} figures={found.preview.fires} aim={aim} />
          ) : (
            <p>It would stay within 3 m of where it was set, and hold.</p>
          )
        }
      </Loaded>
      <Act
        system="iron-and-aether"
        procedure="triggerGlyph"
        options={options}
        dice
        disabled={odds.data?.status === "refused"}
      >
        {moving ? (preview?.fires ? "Move it, and set it off" : "Move it") : "Set it off"}
      </Act>
      {preview?.fires !== null && (
        <Fold title="Who is caught" note={plural(aim.targets.length, "target")}>
          <AimFields threat={glyph.charge} from="glyph" value={aim} onChange={setAim} />
        </Fold>
      )}
      {preview?.fires?.portal && <PortalMap of={preview.fires.portal} />}
      {preview?.fires && preview.outline && (
        <div>
          <p className="mb-1.5 text-sm text-soft">
            The glyph is the origin
            {preview.facing !== null && `, and it faces ${compassPoint(preview.facing)} (${preview.facing}°)`}.
          </p>
          <AreaFigure of={preview.outline} />
        </div>
      )}
    </>
  );
}

function Inspect({ glyph, purpose }: Props & { purpose: "spot" | "identify" }): ReactNode {
  const spotting = purpose === "spot";
  const [uses, setUses] = useSetting<keyof typeof WATCHING_SKILLS>(
    `${purpose}.uses`,
    spotting ? "perception" : "arcana",
  );
  const [skill, setSkill] = useSetting("inspect.skill", { ...PLAIN_SKILL, proficiency: 2 });
  const [obvious, setObvious] = useSetting("inspect.obvious", false);
  const options = { glyph: glyph.key, purpose, uses, skill, obvious };
  const odds = useOdds(useCaster("iron-and-aether"), "inspectGlyph", options);
  return (
    <>
      {spotting && (
        <ChoiceField label="They look with" value={uses} options={optionsOf(WATCHING_SKILLS)} onChange={setUses} />
      )}
      <SkillFields name={`Their ${WATCHING_SKILLS[uses]}`} value={skill} onChange={setSkill} />
      {spotting && <CheckField label="It is in plain view" value={obvious} onChange={setObvious} />}
      <Loaded query={odds}>
        {({ measures, preview }) => (
          <Figures>
            <Figure label="Check">{preview.dice}</Figure>
            <MeasureFigure of={measures.found} />
          </Figures>
        )}
      </Loaded>
      <Act system="iron-and-aether" procedure="inspectGlyph" options={options} dice>
        {spotting ? "Look for it" : "Name its spell"}
      </Act>
    </>
  );
}

function Dispel({ glyph, needed }: Props & { needed: number }): ReactNode {
  const [mana, setMana] = useSetting("dispel.mana", needed);
  const [means, setMeans] = useSetting<"dispel-arcane" | "mundane">("dispel.means", "dispel-arcane");
  const options = { glyph: glyph.key, mana, means };
  const odds = useOdds(useCaster("iron-and-aether"), "dispelGlyph", options);
  return (
    <>
      <ChoiceField
        label="By"
        value={means}
        options={optionsOf({
          "dispel-arcane": "Dispel Arcane",
          mundane: "Ordinary means",
        })}
        onChange={setMeans}
      />
      <div className="fields">
        <NumberField label="Dispeller's Mana" min={0} max={10_000} value={mana} onChange={setMana} />
      </div>
      <Loaded query={odds}>
        {({ measures }) => (
          <p>
            {measures.dispelled.chance > 0 ? "That is enough." : `That falls short of ${needed}.`}{" "}
            <span className="text-sm text-soft">
              <BasisBadge basis="stand-in" /> Dispel Arcane is not in the 2023 list, so its Mana is typed in.
            </span>
          </p>
        )}
      </Loaded>
      <Act
        system="iron-and-aether"
        procedure="dispelGlyph"
        options={options}
        disabled={odds.data?.status === "refused"}
      >
        Dispel it
      </Act>
    </>
  );
}

const DEEDS = ["Trigger", "Move", "Spot", "Identify", "Dispel"] as const;

/** One glyph on the sheet, and everything that can befall it. */
export function StandingGlyph({ glyph }: Props): ReactNode {
  const [deed, setDeed] = useSetting<(typeof DEEDS)[number]>("standingGlyph.deed");
  const needed = useView(useCaster("iron-and-aether"), "sheet", {}).data?.glyphs.find(
    ({ key }) => key === glyph.key,
  )?.manaToDispel;
  const { charge, host, trigger, centimetres, secondsLeft } = glyph;
  return (
    <article aria-label={`Glyph of ${charge.name}`} className="panel stack gap-3">
      <header className="flex items-center gap-3">
        <Emblem path={SEAL} className="size-11 shrink-0 stroke-1 text-accent" />
        <div className="min-w-0">
          <h3>{charge.name}</h3>
          <p className="text-sm leading-snug text-soft">
            On {host}, {centimetres} cm across. Trigger: {trigger}
          </p>
        </div>
      </header>
      <Figures>
        <Figure label="Fades in">{formatSeconds(secondsLeft)}</Figure>
        <Figure label="DR">{charge.saveDr}</Figure>
        <Figure label="Made with">{charge.manaPaid} Mana</Figure>
        <Figure label="Dispelled by">{needed} Mana</Figure>
      </Figures>
      <div className="flex flex-wrap gap-1.5">
        {DEEDS.map((name) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={name === deed}
            onClick={() => setDeed(name === deed ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {deed === "Trigger" && <Trigger glyph={glyph} />}
      {deed === "Move" && <Trigger glyph={glyph} moving />}
      {deed === "Spot" && <Inspect glyph={glyph} purpose="spot" />}
      {deed === "Identify" && <Inspect glyph={glyph} purpose="identify" />}
      {deed === "Dispel" && needed !== undefined && <Dispel glyph={glyph} needed={needed} />}
    </article>
  );
}
