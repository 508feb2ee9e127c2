import { type FormEvent, type ReactNode, useId } from "react";
import { Icon } from "@/ui/icons";

interface WordsProps {
  label: string;
  value: string[];
  most: number;
  longest: number;
  onChange(value: string[]): void;
}

/** A list of short phrases, added one at a time. */
export function WordsField({ label, value, most, longest, onChange }: WordsProps): ReactNode {
  const id = useId();

  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const words = String(new FormData(event.currentTarget).get("words")).trim();
    if (words && !value.includes(words)) onChange([...value, words]);
    event.currentTarget.reset();
  }

  return (
    <form onSubmit={add}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <div className="flex gap-2">
        <input id={id} name="words" className="input" autoComplete="off" maxLength={longest} />
        <button type="submit" className="btn" aria-label={`Add to ${label}`} disabled={value.length >= most}>
          Add
        </button>
      </div>
      <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {value.map((words) => (
          <button
            key={words}
            type="button"
            className="chip text-start wrap-anywhere"
            aria-label={`Remove ${words}`}
            onClick={() => onChange(value.filter((other) => other !== words))}
          >
            {words} <Icon name="close" className="size-4" />
          </button>
        ))}
      </div>
    </form>
  );
}
