"use client";

import { type ReactNode, useId, useState } from "react";
import { formatAmount, readNumber } from "./format";

interface Shared {
  label: string;
  min: number;
  max: number;
  /** What the buttons add or take. A fractional step allows fractions. */
  step?: number;
  hint?: ReactNode;
  /** Why the range ends where it does, said when a value misses it. */
  reason?: string;
}

interface Props extends Shared {
  value: number;
  onChange(value: number): void;
}

interface OptionalProps extends Shared {
  value: number | undefined;
  onChange(value: number | undefined): void;
  /** What an empty field means, such as "auto". */
  placeholder: string;
  /** Where the buttons start from when it is empty. */
  from?: number | undefined;
}

/** A number to type or step. The buttons reach negative numbers on a pad with no minus key. */
export function NumberField({ onChange, ...props }: Props): ReactNode {
  return <Stepper {...props} onChange={(value) => value !== undefined && onChange(value)} />;
}

/** A number that may be left empty. */
export function OptionalNumberField(props: OptionalProps): ReactNode {
  return <Stepper {...props} />;
}

function Stepper({
  label,
  min,
  max,
  step = 1,
  hint,
  reason = "",
  value,
  onChange,
  placeholder,
  from,
}: Omit<OptionalProps, "placeholder"> & { placeholder?: string }): ReactNode {
  const id = useId();
  // What was typed stays on show, right or wrong, until the value changes from elsewhere.
  const [draft, setDraft] = useState<{ text: string; over: number | undefined }>();
  const typed = draft && draft.over === value ? draft.text : undefined;
  const whole = Number.isInteger(step);
  const fits = (text: string): boolean => {
    const number = readNumber(text);
    return text.trim() === ""
      ? placeholder !== undefined
      : number >= min && number <= max && (!whole || Number.isInteger(number));
  };
  const wrong = typed !== undefined && !fits(typed);

  function type(text: string): void {
    const next = !fits(text) ? value : text.trim() === "" ? undefined : readNumber(text);
    setDraft({ text, over: next });
    if (next !== value) onChange(next);
  }

  function nudge(by: number): void {
    setDraft(undefined);
    onChange(Math.min(max, Math.max(min, Number(((value ?? from ?? 0) + by).toFixed(6)))));
  }

  const button = "w-10 shrink-0 cursor-pointer text-xl text-accent disabled:cursor-default disabled:opacity-30";
  return (
    <div>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <div className="input flex p-0">
        <button
          type="button"
          className={button}
          aria-label={`Lower ${label}`}
          disabled={value === min}
          onClick={() => nudge(-step)}
        >
          −
        </button>
        <input
          id={id}
          inputMode={whole ? "numeric" : "decimal"}
          autoComplete="off"
          className="w-full min-w-0 text-center font-semibold placeholder:font-normal placeholder:text-soft"
          value={typed ?? String(value ?? "")}
          placeholder={placeholder}
          aria-invalid={wrong}
          aria-describedby={wrong || hint ? `${id}-note` : undefined}
          onChange={(event) => type(event.target.value)}
          onFocus={(event) => event.target.select()}
          onBlur={() => wrong || setDraft(undefined)}
        />
        <button
          type="button"
          className={button}
          aria-label={`Raise ${label}`}
          disabled={value === max}
          onClick={() => nudge(step)}
        >
          +
        </button>
      </div>
      {(wrong || hint) && (
        <p
          id={`${id}-note`}
          role={wrong ? "alert" : undefined}
          className={`mt-1 text-sm leading-tight ${wrong ? "text-danger" : "text-soft"}`}
        >
          {wrong
            ? `${label} must be a ${whole ? "whole " : ""}number from ${formatAmount(min)} to ${formatAmount(max)}. ${reason}`.trim()
            : hint}
        </p>
      )}
    </div>
  );
}
