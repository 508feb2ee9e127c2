import type { SystemId } from "@grimoire/engine/systems";
import type { ComponentProps, ReactNode } from "react";
import { Icon } from "@/ui/icons";

const EXAMPLES: Partial<Record<SystemId, string>> = {
  aetherfall: "school:warding cost<=4 -ritual",
  "iron-and-aether": "list:fire cost<=3 -concentration",
  agate: "school:biomancy difficulty<=3",
  niyala: "discipline:mind cost<=4",
  earthdawn: "discipline:wizard circle<=2",
};

/** The box for search words and typed filters. It rests until it is given a value. */
export function FilterField({
  system,
  ...input
}: { system: SystemId | undefined } & ComponentProps<"input">): ReactNode {
  return (
    <div className="relative flex min-w-0 grow items-center">
      <Icon name="search" className="pointer-events-none absolute left-3 size-5 text-soft" />
      <input
        type="search"
        aria-label="Search and filter"
        placeholder={`heal, or ${(system && EXAMPLES[system]) ?? "fire cost<=4 -ritual"}`}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        disabled={input.value === undefined}
        aria-busy={input.value === undefined}
        className="input min-h-12 pl-10 text-ellipsis"
        {...input}
      />
    </div>
  );
}
