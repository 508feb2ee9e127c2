import { importPack, spellYaml, type Written, writtenOf } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Failure } from "@/ui/notices";

/** The whole spell as text, for the finer points that no field's wording says, such as whom a roll is for. */
export function YamlField({
  system,
  spell,
  onChange,
}: {
  system: SystemId;
  spell: Written;
  onChange(spell: Written): void;
}): ReactNode {
  const { data: written = "" } = useQuery({
    queryKey: ["yaml", spell],
    queryFn: () => spellYaml(spell),
    placeholderData: keepPreviousData,
  });
  const [typed, setTyped] = useState<string>();
  const applying = useMutation({
    networkMode: "always",
    async mutationFn(content: string) {
      const { pack, faults } = await importPack({ name: "spell.yaml", content }, { system });
      const [entry, other] = pack.spells;
      if (!entry || other)
        throw new Error(
          faults.map(({ field, message }) => `${field}: ${message}`).join("; ") || "Write one spell here.",
        );
      onChange(writtenOf(entry));
      setTyped(undefined);
    },
  });
  return (
    <>
      <textarea
        aria-label="YAML"
        rows={16}
        spellCheck={false}
        className="input font-mono text-sm"
        value={typed ?? written}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Failure of={applying.error} />
      <button
        type="button"
        className="btn justify-self-start"
        disabled={typed === undefined}
        onClick={() => applying.mutate(typed ?? "")}
      >
        Apply the YAML
      </button>
    </>
  );
}
