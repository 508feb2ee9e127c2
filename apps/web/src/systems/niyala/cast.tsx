import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act, exactBands } from "@/features/simulator/act";
import { Workbench } from "@/features/simulator/workbench";
import { Fold } from "@/ui/fields";
import { Sum } from "@/ui/figures";
import { plural } from "@/ui/format";
import { Loaded } from "@/ui/notices";
import { CalamityTable } from "./calamity";
import { CastOdds, Losses, Resisters } from "./cast-odds";
import { Concentrate, Interruptions } from "./concentration";
import { FormPicker } from "./form-picker";
import { Onlooker } from "./onlookers";
import { RunningSpells } from "./running";
import { AttemptFields, Situation } from "./situation";
import { Subjects } from "./subjects";
import { type Attempt, usePickedAttempt } from "./use-attempt";
import { WayCards, WayChips } from "./ways";

export function CastButton({
  attempt: { form, options },
  primary = true,
}: {
  attempt: Attempt;
  primary?: boolean;
}): ReactNode {
  const { data } = useOdds(useCaster("niyala"), "cast", options);
  return (
    <Act
      system="niyala"
      procedure="cast"
      options={options}
      primary={primary}
      bands={primary ? exactBands(data, "result") : undefined}
      dice
      disabled={data?.status === "refused"}
    >
      {`Cast ${form.name}`}
    </Act>
  );
}

export function CastTool(): ReactNode {
  const caster = useCaster("niyala");
  const attempt = usePickedAttempt();
  const odds = useOdds(caster, "cast", attempt.options);
  const preview = odds.data?.status === "done" ? odds.data.preview : undefined;
  return (
    <Workbench system="niyala">
      <FormPicker attempt={attempt} />
      <AttemptFields attempt={attempt} />
      <Loaded query={odds}>{(found) => <CastOdds odds={found} />}</Loaded>
      <WayChips attempt={attempt} />
      <CastButton attempt={attempt} />
      <RunningSpells />
      {preview?.gauge.rolls && (
        <Fold title="Each calamity's chance">
          <CalamityTable columns={{ "If cast": preview.gauge }} possibleOnly />
        </Fold>
      )}
      <Subjects attempt={attempt} />
      <Situation attempt={attempt} />
      <Fold
        title="Turn by turn"
        note={preview && `${preview.manoeuvres.done} of ${plural(preview.manoeuvres.needed, "manoeuvre")}`}
      >
        {preview && <Concentrate attempt={attempt} of={preview} />}
        <Interruptions />
      </Fold>
      <Fold title="Onlookers">
        <Onlooker manner={attempt.options.manner ?? "plain"} />
      </Fold>
    </Workbench>
  );
}

export function TweaksTool(): ReactNode {
  const attempt = usePickedAttempt();
  return (
    <Workbench system="niyala">
      <FormPicker attempt={attempt} />
      <AttemptFields attempt={attempt} />
      <Loaded query={useOdds(useCaster("niyala"), "cast", attempt.options)}>
        {({ preview }) => (
          <div>
            <Sum label="Effective skill" of={preview.skill} />
            <Resisters of={preview.resisters} />
            <Losses of={preview} />
          </div>
        )}
      </Loaded>
      <WayCards attempt={attempt} />
      <CastButton attempt={attempt} />
      <Subjects attempt={attempt} />
      <Situation attempt={attempt} />
      <Fold title="Onlookers">
        <Onlooker manner={attempt.options.manner ?? "plain"} />
      </Fold>
    </Workbench>
  );
}
