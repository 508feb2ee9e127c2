import type { Manner, Running } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField, TextField } from "@/ui/fields";
import { Figures, MeasureFigure, Sum } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";

type Props = { manner: Manner; running?: never } | { running: Running; manner?: never };

/** Whether someone knows a casting for magic, or senses a spell that is running. */
export function Onlooker({ manner, running }: Props): ReactNode {
  const [observer, setObserver] = useSetting("onlooker.observer", "The observer");
  const [perception, setPerception] = useSetting("onlooker.perception", 10);
  const [watching, setWatching] = useSetting("onlooker.watching", false);
  const procedure = running ? "sense" : "recognise";
  const options = running ? { observer, perception, key: running.key } : { observer, perception, manner, watching };
  const odds = useOdds(useCaster("niyala"), procedure, options);
  return (
    <>
      <div className="fields items-end">
        <TextField label="Who" required value={observer} onChange={setObserver} />
        <NumberField label="Their Perception" min={-100} max={200} value={perception} onChange={setPerception} />
        {!running && <CheckField label="Watching for magic" value={watching} onChange={setWatching} />}
      </div>
      <Loaded query={odds}>
        {({ preview, measures }) => (
          <>
            {preview.target ? (
              <Sum label="They roll against" of={preview.target} />
            ) : (
              <p>It is plain to all, with no roll.</p>
            )}
            <Figures>
              <MeasureFigure of={measures.noticed} />
            </Figures>
            {preview.target && (
              <Act system="niyala" procedure={procedure} options={options} dice>
                {running ? `Roll to sense ${running.form}` : "Roll to recognise it"}
              </Act>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
