import { type ReactNode, useState } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField } from "@/ui/fields";
import { Figures, MeasureFigure, Sum } from "@/ui/figures";
import { Loaded } from "@/ui/notices";
import { ConduitFields, NEW_CONDUIT } from "./gear";

export function Attune(): ReactNode {
  const caster = useCaster("niyala");
  const own = caster.sheet.caster.conduit;
  const [found, setFound] = useState(NEW_CONDUIT);
  const [picked, setPicked] = useState<string>("own");
  const waiting = own && !own.attuned ? own : undefined;
  const whose = waiting && picked === "own" ? "own" : "new";
  const options = whose === "own" ? {} : { conduit: found };
  return (
    <>
      {waiting && (
        <ChoiceField
          label="Which conduit"
          value={whose}
          options={[
            { value: "own", label: waiting.name },
            { value: "new", label: "A new one" },
          ]}
          onChange={setPicked}
        />
      )}
      {whose === "new" && <ConduitFields conduit={found} onChange={setFound} />}
      <Loaded query={useOdds(caster, "attune", options)}>
        {({ preview, measures }) => (
          <>
            <Sum label="Roll against" of={preview.target} />
            <Figures>
              <MeasureFigure of={measures.attuned} label="Each try" />
              <MeasureFigure of={measures.hours} label="Average hours" />
            </Figures>
          </>
        )}
      </Loaded>
      {own && whose !== "own" && <p className="text-sm text-soft">On a success it takes the place of {own.name}.</p>}
      <Act system="niyala" procedure="attune" options={options} dice>
        {`Attune ${whose === "own" ? own?.name : found.name}`}
      </Act>
    </>
  );
}
