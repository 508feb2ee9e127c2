import type { Answer, Refusal } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { useMutation } from "@tanstack/react-query";
import { api } from "@/client/api";
import { inputFor, type Options, type ProcedureName, type ProcedureOf } from "@/client/calls";
import { useDescription } from "@/client/queries";
import type { Pending, Sheet } from "@/features/casters/seat";
import { newId } from "@/features/casters/store";
import { useCaster } from "@/features/casters/use-caster";

type Attempt = Omit<Pending, "question" | "log">;

export interface Play<Id extends SystemId> {
  /** Begins a procedure for the caster in use. With `ownDice` it pauses for each roll. */
  start<Name extends ProcedureName<Id>>(
    title: string,
    procedure: Name,
    options: Options<Id, ProcedureOf<Id, Name>>,
    ownDice?: boolean,
  ): void;
  answer(answer: Answer): void;
  /** Leaves the remaining dice to Grimoire. */
  rollTheRest(): void;
  /** Takes back the last answer, or the whole run when there is none. */
  back(): void;
  refusals: Refusal[];
  error: Error | null;
  busy: boolean;
}

/** Plays procedures through the router, and keeps the paused run or the finished step on the caster. */
export function usePlay<Id extends SystemId>(system: Id): Play<Id> {
  const caster = useCaster(system);
  const { rulesVersion } = useDescription(system);
  const { pending } = caster;
  const { mutate, data, error, isPending } = useMutation({
    networkMode: "always",
    async mutationFn({ seed, pauses, sheet, title, procedure, input, answers }: Attempt): Promise<Refusal[]> {
      const given = answers as (string | number[])[];
      const played = await api.engine.play.query({ system, procedure, input, answers: given, seed, choices: "ask" });
      if (played.status === "refused") return played.refusals;
      const run = { title, procedure, rulesVersion, input, answers: played.answers, log: played.log } as Pending;
      if (played.status === "paused") caster.setPending({ ...run, question: played.question, seed, pauses, sheet });
      else caster.finish(run, played.outcome as Record<string, unknown>, sheet);
      return [];
    },
  });

  // A second tap before the first has landed would play on a sheet that is about to change.
  const attempt = (next: Attempt | undefined): void => void (next && !isPending && mutate(next));

  return {
    start: (title, procedure, options, ownDice) =>
      attempt({
        title,
        procedure,
        rulesVersion,
        input: inputFor(caster, options),
        sheet: caster.sheet as Sheet,
        answers: [],
        seed: ownDice ? undefined : newId(),
        pauses: [],
      }),
    answer: (answer) =>
      attempt(
        pending && {
          ...pending,
          answers: [...pending.answers, answer],
          pauses: [...pending.pauses, pending.answers.length],
        },
      ),
    rollTheRest: () => attempt(pending && { ...pending, seed: newId() }),
    back() {
      const length = pending?.pauses.at(-1);
      if (!pending || length === undefined) caster.setPending(undefined);
      else attempt({ ...pending, answers: pending.answers.slice(0, length), pauses: pending.pauses.slice(0, -1) });
    },
    refusals: data ?? [],
    error,
    busy: isPending,
  };
}
