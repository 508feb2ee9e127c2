import type { Order } from "@grimoire/engine/iron-and-aether";
import type { ReactNode } from "react";
import { useOdds } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { Workbench } from "@/features/simulator/workbench";
import { Link } from "@/ui/link";
import { Loaded } from "@/ui/notices";
import { OptionalNumberField } from "@/ui/number-field";
import { useSetting } from "@/ui/setting";
import { FamiliarityField } from "./familiarity";
import { PortalMap } from "./portal-map";

export function PortalTool(): ReactNode {
  const caster = useCaster("iron-and-aether");
  const [destination, setDestination] = useSetting<Order["destination"]>("portal.destination", {
    familiarity: "casually",
    changed: false,
  });
  const [level, setLevel] = useSetting<number>("portal.level");
  const own = caster.sheet.caster.arcanist ? caster.sheet.caster.level : 0;
  const options = { ...destination, level };
  const odds = useOdds(caster, "portal", options);
  return (
    <Workbench system="iron-and-aether">
      <div className="grid grid-cols-[8.5rem_minmax(0,1fr)] items-end gap-4">
        <OptionalNumberField
          label="Arcanist level"
          min={0}
          max={1000}
          placeholder={String(own)}
          from={own}
          value={level}
          onChange={setLevel}
        />
        <p className="text-sm leading-snug text-soft">
          This is the accuracy roll alone. To pay for it too,{" "}
          <Link href="/iron-and-aether/cast?spell=portal" className="link">
            cast Portal
          </Link>
          .
        </p>
      </div>
      <FamiliarityField value={destination} level={level} onChange={setDestination} />
      <Loaded query={odds}>{({ preview }) => <PortalMap of={preview} />}</Loaded>
      <Act system="iron-and-aether" procedure="portal" options={options} primary dice>
        Open the Portal
      </Act>
    </Workbench>
  );
}
