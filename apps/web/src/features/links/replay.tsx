import type { SystemId } from "@grimoire/engine/systems";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useEntries } from "@/client/queries";
import { useHash } from "@/client/use-hash";
import { ActiveHouseRules } from "@/features/casters/house-rules";
import { type Action, applied, type Seat, stepAt } from "@/features/casters/seat";
import { NamedCaster } from "@/features/casters/use-caster";
import { Log } from "@/features/simulator/log";
import { QuestionForm } from "@/features/simulator/question";
import { entryPath } from "@/systems/paths";
import { INFO } from "@/systems/registry";
import { useScreens } from "@/systems/use-screens";
import { Glyph } from "@/ui/icons";
import { Link } from "@/ui/link";
import { BasisBadge, Failure, Notice, Waiting } from "@/ui/notices";
import { type Opened, openLink } from "./open-link";
import { Share } from "./share";

function Verdict({ link, rulesVersion, replay }: Opened): ReactNode {
  const same = "same" in replay && replay.same;
  if (same && link.rulesVersion === rulesVersion) return null;
  return (
    <Notice kind={same ? "plain" : "caution"}>
      <div role="alert" className="grid gap-2">
        {link.rulesVersion !== rulesVersion && (
          <p>
            This link was made under version {link.rulesVersion} of the rules, and these are version {rulesVersion}.{" "}
            {same && "Its dice, choices and result are the same under both."}
          </p>
        )}
        {!same && (
          <>
            <p className="font-semibold">
              {"problem" in replay
                ? `It cannot be replayed. ${replay.problem}`
                : "The replay below is not what the sender saw. It is what the same dice and choices give today."}
            </p>
            <p>
              The link says that the sender saw: <q>{link.summary}</q>
            </p>
          </>
        )}
      </div>
    </Notice>
  );
}

function SpellLine({ system, spell }: { system: SystemId; spell: unknown }): ReactNode {
  const entry = useEntries(system).find(({ id }) => id === spell);
  if (entry) {
    return (
      <p className="reading text-soft">
        <Link href={entryPath(entry)} className="link">
          {entry.name}
        </Link>
        : {entry.summary}
      </p>
    );
  }
  const { name, summary } = (spell ?? {}) as Record<string, unknown>;
  return (
    typeof name === "string" && (
      <p className="reading text-soft">
        {name} <BasisBadge basis="homebrew" /> {typeof summary === "string" && summary.slice(0, 1000)}
      </p>
    )
  );
}

/** The sender's caster lives only here, so nothing that the reader does with them is saved. */
function Table({ sent }: { sent: Seat }): ReactNode {
  const [seat, setSeat] = useState(sent);
  const { system, sheet, pending } = seat;
  const { Gauges } = useScreens(system);
  const run = pending ?? stepAt(seat, seat.done - 1)?.run;
  const act = (action: Action): void =>
    setSeat((now) => applied(now, action, { tab: "reader", serial: now.changed + 1, at: now.changed + 1 }));
  return (
    <NamedCaster value={{ seat, act }}>
      <div className="grid grid-cols-1 items-start gap-x-12 gap-y-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <section aria-label="The cast" className="stack">
          <SpellLine system={system} spell={run?.input.spell} />
          {seat !== sent && (
            <Notice>
              You are playing on from the link.{" "}
              <button type="button" className="link" onClick={() => setSeat(sent)}>
                Go back to what was sent
              </button>
            </Notice>
          )}
          <div aria-live="polite">{run && <Log of={run.log} />}</div>
          {pending && <QuestionForm key={pending.answers.length} system={system} pending={pending} />}
          {run && <Share system={system} run={run} />}
        </section>
        <section aria-label="Their caster" className="panel grid grid-cols-1 gap-2.5">
          <h2 className="text-xl">
            {sheet.caster.name}{" "}
            <span className="font-sans text-sm font-normal text-soft">{pending ? "so far" : "afterwards"}</span>
          </h2>
          <fieldset disabled className="grid grid-cols-1 gap-2.5">
            <Gauges />
          </fieldset>
          <ActiveHouseRules system={system} />
        </section>
      </div>
    </NamedCaster>
  );
}

export function Replay(): ReactNode {
  const hash = useHash();
  const { data, error } = useQuery({ queryKey: ["replay", hash], queryFn: () => openLink(hash) });
  if (error) return <Failure of={error} />;
  if (!data) return <Waiting>Replaying the cast…</Waiting>;
  const { link, replay } = data;
  const { id, name, emblem } = INFO[link.system];
  return (
    <div data-system={id} className="stack">
      <header>
        <Link href={`/${id}`} className="eyebrow flex w-fit items-center gap-1.5 py-1 text-accent">
          <Glyph path={emblem} />
          {name}
        </Link>
        <h2>{link.title}</h2>
      </header>
      <Verdict {...data} />
      {"seat" in replay && <Table key={hash} sent={replay.seat} />}
    </div>
  );
}
