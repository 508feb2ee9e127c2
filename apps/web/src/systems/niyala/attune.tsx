import type { Attuned, Caster } from "@grimoire/engine/niyala";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { api } from "@/client/api";
import { useOdds } from "@/client/queries";
import { castersOf } from "@/features/casters/party";
import type { Run, Seat } from "@/features/casters/seat";
import { commit, useParty } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { ChoiceField } from "@/ui/fields";
import { Figures, MeasureFigure, Sum } from "@/ui/figures";
import { Failure, Loaded } from "@/ui/notices";
import { useSend, useSent, useSetting } from "@/ui/setting";
import { ConduitFields, NEW_CONDUIT } from "./gear";
import { mageIn } from "./party";

/** A run changes only the caster who made it, so this replays an attuning to tell the conduit's earlier user. */
function useDisplacing(holders: readonly Seat[]): Error | null {
  const [latest] = useCaster("niyala").recent;
  const seenUntil = useRef(Date.now());
  const { mutate, error } = useMutation({
    networkMode: "always",
    async mutationFn({ procedure, input, answers }: Run): Promise<void> {
      const seat = holders.find(({ sheet }) => JSON.stringify(sheet.caster) === JSON.stringify(input.earlierUser));
      if (!seat) return;
      const played = await api.engine.play.query({
        system: "niyala",
        procedure,
        input,
        answers: answers as (string | number[])[],
      });
      const outcome = played.status === "done" ? (played.outcome as Attuned) : undefined;
      if (!outcome?.attuned || !outcome.earlierUser) return;
      const title = `Lost ${outcome.caster.conduit?.name} to ${outcome.caster.name}`;
      commit(seat, { kind: "step", title, before: seat.sheet, after: { ...seat.sheet, caster: outcome.earlierUser } });
    },
  });
  useEffect(() => {
    if (latest?.run?.procedure !== "attune" || latest.at <= seenUntil.current) return;
    seenUntil.current = latest.at;
    mutate(latest.run);
  }, [latest, mutate]);
  return error;
}

export function Attune(): ReactNode {
  const caster = useCaster("niyala");
  const own = caster.sheet.caster.conduit;
  const holders = castersOf(useParty(), "niyala").filter(
    (seat) => seat.id !== caster.id && mageIn(seat).conduit?.attuned,
  );
  const error = useDisplacing(holders);
  const [found, setFound] = useSetting("attune.found", NEW_CONDUIT);
  const [picked, setPicked] = useSetting("attune.picked", "own");
  // A link does not bring the sender's other mages, so it holds the one whose conduit is being taken.
  const sent = useSent<Caster>("attune.earlierUser");
  const sentId = useSent("attune.picked", "") ?? "";
  const users = sent
    ? [{ id: sentId, earlierUser: sent }]
    : holders.map((seat) => ({ id: seat.id, earlierUser: mageIn(seat) }));
  useSend("attune.earlierUser", users.find(({ id }) => id === picked)?.earlierUser);
  const fresh = { value: "new", label: "A new one", name: found.name, options: { conduit: found } };
  const choices = [
    ...(own && !own.attuned ? [{ value: "own", label: own.name, name: own.name, options: {} }] : []),
    fresh,
    ...users.map(({ id, earlierUser }) => {
      const name = earlierUser.conduit?.name;
      return { value: id, label: `${earlierUser.name}'s ${name}`, name, options: { earlierUser } };
    }),
  ];
  const { value, name, options } = choices.find((choice) => choice.value === picked) ?? fresh;
  return (
    <>
      {choices.length > 1 && <ChoiceField label="Which conduit" value={value} options={choices} onChange={setPicked} />}
      {value === "new" && <ConduitFields conduit={found} onChange={setFound} />}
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
      <p className="text-sm text-soft empty:hidden">
        {own && value !== "own" && `On a success it takes the place of ${own.name}. `}
        {"earlierUser" in options && "Its earlier user loses it, as a step in their own history."}
      </p>
      <Act system="niyala" procedure="attune" options={options} dice>
        {`Attune ${name}`}
      </Act>
      <Failure of={error} />
    </>
  );
}
