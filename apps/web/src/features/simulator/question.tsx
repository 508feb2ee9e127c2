import type { Odds, Option, Question } from "@grimoire/engine";
import type { SystemId } from "@grimoire/engine/systems";
import { useQuery } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { api } from "@/client/api";
import type { Pending } from "@/features/casters/seat";
import { useScreens } from "@/systems/use-screens";
import { Dice } from "@/ui/dice";
import { Failure } from "@/ui/notices";
import { OddsBar } from "@/ui/odds-strip";
import { nameDice, readFaces } from "./faces";
import { type Play, usePlay } from "./use-play";

interface Props {
  system: SystemId;
  pending: Pending;
}

/** What a paused run is waiting for. */
export function QuestionForm({ system, pending }: Props): ReactNode {
  const play = usePlay(system);
  const { question } = pending;
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    group.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="grid gap-2">
      {question.kind === "dice" ? (
        <DiceForm question={question} play={play} />
      ) : (
        <fieldset ref={group} tabIndex={-1} className="grid gap-2 outline-none">
          <legend className="mb-2 font-semibold">{question.label}</legend>
          {question.options.map((option) => (
            <PricedOption
              key={option.value}
              system={system}
              pending={pending}
              option={option}
              onPick={() => play.answer(option.value)}
            />
          ))}
        </fieldset>
      )}
      <Failure of={play.error} />
    </div>
  );
}

function PricedOption({ system, pending, option, onPick }: Props & { option: Option; onPick(): void }): ReactNode {
  const { Price } = useScreens(system);
  const { procedure, input } = pending;
  const call = { system, procedure, input, answers: [...pending.answers, option.value] as (string | number[])[] };
  const { data } = useQuery({ queryKey: ["odds", call], queryFn: () => api.engine.odds.query(call) as Promise<Odds> });
  const odds = data?.status === "done" ? data : undefined;
  const strip = odds && Object.values(odds.measures).find((measure) => measure.kind === "category");
  return (
    <button type="button" className="option" onClick={onPick}>
      <span className="flex flex-wrap items-baseline justify-between gap-x-3">
        <b className="font-serif text-lg leading-tight">{option.label}</b>{" "}
        <span className="text-sm text-soft">{option.detail}</span>
      </span>
      {strip?.bands.every(({ chance }) => chance < 1) && <OddsBar bands={strip.bands} method={odds} />}
      {odds && Price && <Price procedure={procedure} odds={odds} />}
    </button>
  );
}

// Beyond this many dice, one line of numbers is quicker to fill than a box for each.
const MOST_BOXES = 6;

function DiceForm({ question, play }: { question: Question & { kind: "dice" }; play: Play<SystemId> }): ReactNode {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<string>();
  const { label, sides, rolled } = question;
  const boxes =
    sides.length > MOST_BOXES ? [`${nameDice(sides)}, with spaces between`] : sides.map((size) => `d${size}`);
  useEffect(() => {
    form.current?.querySelector("input")?.focus();
  }, []);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const read = readFaces(new FormData(event.currentTarget).getAll("face").join(" "), sides);
    if ("problem" in read) setProblem(`${label}: ${read.problem}`);
    else play.answer(read.faces);
  }

  return (
    <form ref={form} onSubmit={submit} className="grid gap-2">
      <p className="font-semibold">
        {label}: roll {rolled.length > 0 && "again with "}
        {nameDice(sides)} <Dice of={rolled} />
      </p>
      <div className="flex flex-wrap gap-2">
        {boxes.map((box, index) => (
          <input
            key={index}
            name="face"
            inputMode={sides.length > MOST_BOXES ? "text" : "numeric"}
            autoComplete="off"
            placeholder={box}
            aria-label={boxes.length > 1 ? `${label}, die ${index + 1} (${box})` : `${label} (${box})`}
            aria-invalid={Boolean(problem)}
            aria-describedby={problem && id}
            className="input w-16 grow text-center text-lg font-semibold"
          />
        ))}
      </div>
      {problem && (
        <p id={id} role="alert" className="text-sm text-danger">
          {problem}
        </p>
      )}
      <div className="flex gap-2">
        <button type="submit" className="btn btn-primary grow">
          Enter
        </button>
        <button type="button" className="btn" onClick={play.rollTheRest}>
          Roll the rest for me
        </button>
      </div>
    </form>
  );
}
