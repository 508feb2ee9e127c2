import { formatSeconds, type Running } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField, Fold } from "@/ui/fields";
import { plural } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { SettingScope, useSetting } from "@/ui/setting";
import { AimFields, PLAIN_AIM } from "./aim";
import { optionsOf } from "./fields";
import { PassTime } from "./rests";
import { StrikeOdds } from "./strike-odds";

const ROLLS = { both: "Both", damage: "Damage", save: "The save" };

function Linger({ spell: { key, charge } }: { spell: Running }): ReactNode {
  const [aim, setAim] = useSetting("linger.aim", PLAIN_AIM);
  const [rolls, setRolls] = useSetting<keyof typeof ROLLS>("linger.rolls", "both");
  const options = { ...aim, rolls, running: key };
  const odds = useOdds(useCaster("iron-and-aether"), "linger", options);
  return (
    <>
      {charge.damage && charge.save && (
        <ChoiceField label="What to roll" value={rolls} options={optionsOf(ROLLS)} onChange={setRolls} />
      )}
      <Loaded query={odds}>{(found) => <StrikeOdds odds={found} figures={found.preview} aim={aim} />}</Loaded>
      <Act
        system="iron-and-aether"
        procedure="linger"
        options={options}
        dice
        disabled={odds.data?.status === "refused"}
      >
        {`Roll ${charge.name}`}
      </Act>
      <Fold title="Who is caught" note={plural(aim.targets.length, "target")}>
        <AimFields threat={charge} from="running" value={aim} onChange={setAim} />
      </Fold>
    </>
  );
}

function Renew({ spell: { key, charge } }: { spell: Running }): ReactNode {
  const options = { running: key };
  return (
    <Loaded query={useOdds(useCaster("iron-and-aether"), "renew", options)}>
      {({ preview: { mana, healthLost, lethal } }) => (
        <Act system="iron-and-aether" procedure="renew" options={options} title={`Renew ${charge.name}`}>
          {`Renew for ${mana} Mana${healthLost > 0 ? `, overdrawing ${healthLost} Health` : ""}${lethal ? " (lethal)" : ""}`}
        </Act>
      )}
    </Loaded>
  );
}

/** The spells that are still up, each with what can be done about it. */
export function RunningSpells(): ReactNode {
  const { running } = useCaster("iron-and-aether").sheet.caster;
  if (running.length === 0) return null;
  return (
    <section aria-label="Running spells" className="stack">
      <h2 className="-mb-2">Running</h2>
      {running.map((spell) => {
        const { name, concentration, damage, save, renewal } = spell.charge;
        const left = spell.secondsLeft === null ? "until ended" : `${formatSeconds(spell.secondsLeft)} left`;
        return (
          <SettingScope key={`${spell.key} ${name}`} name={`running ${spell.key}`}>
            <Fold title={name} note={concentration ? `Concentration, ${left}` : left}>
              <div className="flex flex-wrap gap-2">
                <Act system="iron-and-aether" procedure="release" options={{ running: spell.key }}>
                  {`End ${name}`}
                </Act>
                {renewal && <Renew spell={spell} />}
              </div>
              {(damage || save) && <Linger spell={spell} />}
            </Fold>
          </SettingScope>
        );
      })}
      <PassTime />
    </section>
  );
}
