import type { Entry } from "@grimoire/content";
import type { Outlook } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { memo, type ReactNode, useEffect, useMemo } from "react";
import { api } from "@/client/api";
import { inputFor } from "@/client/calls";
import { useDescription, useOutlooks } from "@/client/queries";
import { CasterPicker } from "@/features/casters/caster-picker";
import { ActiveHouseRules } from "@/features/casters/house-rules";
import { useCaster } from "@/features/casters/use-caster";
import { OddsView } from "@/features/links/odds-view";
import type { Library } from "@/features/search/library";
import { Live } from "@/features/shell/live";
import { INFO, SYSTEMS } from "@/systems/registry";
import { Parts } from "@/ui/figures";
import { signed } from "@/ui/format";
import { Failure } from "@/ui/notices";
import type { ListOdds, SystemOdds } from "./columns";
import { usualModifiers } from "./modifiers";

interface Props {
  library: Library;
  onOdds(system: SystemId, odds: SystemOdds): void;
}

// Homebrew is sent in batches, which keeps each call within the engine's limits.
const BATCH = 100;

async function outlooksOf(system: SystemId, input: object, entries: Entry[]): Promise<Record<string, Outlook>> {
  const outlooks: Record<string, Outlook> = {};
  for (let at = 0; at < entries.length; at += BATCH) {
    const spells = entries.slice(at, at + BATCH);
    Object.assign(outlooks, await api.engine.outlooks.query({ system, input: { ...input, spells } }));
  }
  return outlooks;
}

/** Names one system's caster in use, and works out their odds with every entry. */
const CasterLine = memo(function CasterLine({ system, library, onOdds }: Props & { system: SystemId }) {
  const caster = useCaster(system);
  const labels = useDescription(system).outlookLabels;
  const builtIn = useOutlooks(caster);
  const input = inputFor(caster, {});
  const own = useQuery({
    queryKey: ["homebrew outlooks", system, library.edition, input],
    queryFn: () =>
      outlooksOf(
        system,
        input,
        library.homebrew.filter((entry) => entry.system === system),
      ),
    placeholderData: keepPreviousData,
  });
  const odds = useMemo(
    () => (builtIn.isPending ? undefined : { labels, outlooks: { ...builtIn.data, ...own.data } }),
    [labels, builtIn.isPending, builtIn.data, own.data],
  );
  useEffect(() => odds && onOdds(system, odds), [system, odds, onOdds]);

  return (
    <>
      <span className="flex min-w-0 items-baseline gap-2 [&_select]:bg-paper">
        <CasterPicker system={system} />
      </span>
      {odds && <Parts parts={usualModifiers(odds.outlooks)} />}
      <ActiveHouseRules system={system} />
      <Failure of={builtIn.error ?? own.error} />
    </>
  );
});

/** A link holds one caster, so only a list of one system has one. */
function Line({ title, linked, ...props }: Props & { system: SystemId; title: string; linked?: boolean }): ReactNode {
  const heading = <span className="eyebrow leading-11">{title}</span>;
  const line = (
    <>
      {heading}
      <CasterLine {...props} />
    </>
  );
  return (
    <section
      aria-label={`${INFO[props.system].name} caster`}
      className={`flex flex-wrap items-baseline gap-x-3 ${linked ? "relative pr-11" : ""}`}
    >
      <Live
        fallback={
          <span aria-busy className="flex">
            {heading}
          </span>
        }
      >
        {linked ? (
          <OddsView system={props.system} view="list" inRow>
            {line}
          </OddsView>
        ) : (
          line
        )}
      </Live>
    </section>
  );
}

/** Whose odds the list shows. For a list of every system they fold away, but a penalty stays in sight. */
export const Casters = memo(function Casters({
  system,
  odds,
  ...props
}: Props & { system: SystemId | undefined; odds: ListOdds }) {
  if (system) {
    return (
      <div className="list-casters">
        <Line key={system} title="Odds for" linked system={system} {...props} />
      </div>
    );
  }
  const penalties = SYSTEMS.flatMap(({ id, name }) => {
    const parts = usualModifiers(odds[id]?.outlooks ?? {}).filter(({ value }) => value < 0);
    return parts.length > 0
      ? `${name}: ${parts.map(({ label, value }) => `${signed(value)} ${label}`).join(", ")}`
      : [];
  });
  return (
    <details className="fold border-0">
      <summary>
        <span className="eyebrow">Odds for your caster in each game</span>
        <span className="text-sm font-normal text-danger">{penalties.join(" · ")}</span>
      </summary>
      {SYSTEMS.map(({ id, name }) => (
        <Line key={id} title={name} system={id} {...props} />
      ))}
    </details>
  );
});
