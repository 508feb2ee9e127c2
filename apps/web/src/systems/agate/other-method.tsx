import { CASTER_LABELS, type CastingMethod } from "@grimoire/engine/agate";
import { type ReactNode, use } from "react";
import type { SheetOf } from "@/client/calls";
import { useDescription } from "@/client/queries";
import { choose, InLink } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";

/** Stands in place of a tool that belongs to another Method, and offers a caster who can use it. */
export function OtherMethod({ method, children }: { method: CastingMethod; children: string }): ReactNode {
  const { sheet, editCaster } = useCaster("agate");
  const { name, method: own } = sheet.caster;
  // Picking an example would change which caster the reader has in use.
  const linked = use(InLink);
  const examples = useDescription("agate").templates.filter(
    (each) => !linked && (each.sheet as SheetOf<"agate">).caster.method === method,
  );
  return (
    <section className="stack gap-3">
      <h2>{children}</h2>
      <p className="reading text-soft">
        {name} is a {CASTER_LABELS[own]}. {!linked && "Start from an example, or change their Method."}
      </p>
      <div className="grid gap-2 sm:grid-cols-2">
        {examples.map(({ id, label, blurb }) => (
          <button key={id} type="button" className="option" onClick={() => choose("agate", id)}>
            <b className="font-serif text-xl">{label}</b> <span className="text-soft">{blurb}</span>
          </button>
        ))}
      </div>
      <button type="button" className="btn justify-self-start" onClick={() => editCaster("Changed Method", { method })}>
        Make {name} a {CASTER_LABELS[method]}
      </button>
    </section>
  );
}
