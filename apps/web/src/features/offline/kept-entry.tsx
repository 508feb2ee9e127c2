import type { SystemId } from "@grimoire/engine/systems";
import { useSuspenseQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import type { EntryOf } from "@/client/calls";
import { EntryView } from "@/features/reference/entry-view";
import { Opening, useWriteups } from "@/features/reference/use-writeups";
import { loadPages } from "@/systems/load-pages";
import { INFO } from "@/systems/registry";
import { NotKept } from "./not-kept";

/** The entry that the address names, drawn in the browser. Offline, this one page stands for all of a system's. */
export default function KeptEntry(): ReactNode {
  const [, game, , slug] = usePathname().split("/");
  const system = game as SystemId;
  const { data, error } = useWriteups([`${system}/${slug}`]);
  const { StatBlock } = useSuspenseQuery({ queryKey: ["pages", system], queryFn: () => loadPages(system) }).data;
  const writeup = data?.writeups[0];
  useEffect(() => {
    if (writeup) document.title = `${writeup.entry.name} · ${INFO[system].name} · Grimoire`;
  }, [writeup, system]);

  if (!writeup) return data ? <NotKept /> : <Opening error={error} />;
  return (
    <EntryView entry={writeup.entry} kind={writeup.kind} related={writeup.related}>
      <StatBlock entry={writeup.entry as EntryOf<SystemId>} />
    </EntryView>
  );
}
