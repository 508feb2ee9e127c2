"use client";

import { memo, type ReactNode, useId, useState } from "react";
import { useSend, useSent } from "./setting";

export interface Pickable<T> {
  value: T;
  label: string;
  disabled?: boolean;
  /** Options that share a group are listed under it. */
  group?: string | undefined;
}

/** Options for some values, each shown as its label or else as itself. */
export function labelled<T extends string>(values: readonly T[], labels?: Record<T, string>): Pickable<T>[] {
  return values.map((value) => ({ value, label: labels?.[value] ?? value }));
}

interface PickProps<T> {
  label: string;
  value: T;
  options: readonly Pickable<T>[];
  onChange(value: NoInfer<T>): void;
}

// A spell list has hundreds of options, and is drawn again whenever a number on its screen changes.
const SelectOptions = memo(
  ({ options }: Pick<PickProps<string | number | boolean>, "options">): ReactNode => {
    const listed = (group: string | undefined): ReactNode =>
      options
        .filter((option) => option.group === group)
        .map((option) => (
          <option key={String(option.value)} value={String(option.value)} disabled={option.disabled}>
            {option.label}
          </option>
        ));
    return (
      <>
        {listed(undefined)}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ))}
      </>
    );
  },
  ({ options: before }, { options }) =>
    before.length === options.length &&
    options.every(({ value, label, group, disabled }, index) => {
      const was = before[index];
      return was?.value === value && was.label === label && was.group === group && was.disabled === disabled;
    }),
);

/** One of many, from the device's own list. */
export function SelectField<T extends string | number | boolean>({
  label,
  value,
  options,
  onChange,
  className = "",
}: PickProps<T> & { className?: string }): ReactNode {
  const id = useId();
  function pick(picked: string): void {
    const option = options.find((candidate) => String(candidate.value) === picked);
    if (option) onChange(option.value);
  }
  return (
    <div>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <select
        id={id}
        className={`input ${className}`}
        value={String(value)}
        onChange={(event) => pick(event.target.value)}
      >
        <SelectOptions options={options} />
      </select>
    </div>
  );
}

function ChipGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="flex flex-wrap gap-1.5">{children}</div>
    </fieldset>
  );
}

/** One of a few, all in view. */
export function ChoiceField<T extends string | number | boolean>({
  label,
  value,
  options,
  onChange,
}: PickProps<T>): ReactNode {
  const name = useId();
  return (
    <ChipGroup label={label}>
      {options.map((option) => (
        <label key={String(option.value)} className="chip">
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </ChipGroup>
  );
}

/** Any number of a few. */
export function ManyField<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: Omit<PickProps<T>, "value" | "onChange"> & { value: readonly T[]; onChange(value: NoInfer<T>[]): void }): ReactNode {
  return (
    <ChipGroup label={label}>
      {options.map((option) => (
        <label key={option.value} className="chip">
          <input
            type="checkbox"
            checked={value.includes(option.value)}
            disabled={option.disabled}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, option.value] : value.filter((other) => other !== option.value))
            }
          />
          {option.label}
        </label>
      ))}
    </ChipGroup>
  );
}

export function CheckField({
  label,
  hint,
  value,
  onChange,
}: {
  label: string;
  hint?: ReactNode;
  value: boolean;
  onChange(value: boolean): void;
}): ReactNode {
  return (
    <label className="flex min-h-10 cursor-pointer items-center gap-2.5 leading-tight">
      <input
        type="checkbox"
        className="size-5 shrink-0 accent-accent"
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label} {hint && <span className="block text-sm text-soft">{hint}</span>}
      </span>
    </label>
  );
}

/** A line of text. When `required`, an emptied field keeps its last value until something else is typed. */
export function TextField({
  label,
  value,
  onChange,
  required,
  placeholder,
  maxLength = 80,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
  required?: boolean;
  placeholder?: string;
  maxLength?: number;
}): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  function type(text: string): void {
    setDraft(text);
    if (!required || text.trim()) onChange(text);
  }
  return (
    <div>
      <label htmlFor={id} className="label">
        {label}
      </label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        value={draft ?? value}
        placeholder={placeholder}
        maxLength={maxLength}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setDraft(undefined)}
      />
    </div>
  );
}

/** Rare options, folded away. What is inside is not drawn, and asks the engine nothing, until it is opened. */
export function Fold({
  title,
  note,
  startOpen = false,
  children,
}: {
  title: string;
  note?: ReactNode;
  startOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  // A link opens the folds that its sender had open.
  const shown = useSent(`fold.${title}`, true) || startOpen;
  const [opened, setOpened] = useState(shown);
  const [open, setOpen] = useState(shown);
  useSend(`fold.${title}`, open || undefined);
  function toggle(to: boolean): void {
    setOpen(to);
    if (to) setOpened(true);
  }
  return (
    <details className="fold" open={shown} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>
        {title} {note && <span className="ml-auto text-end text-sm font-normal text-soft">{note}</span>}
      </summary>
      {opened && <div className="stack pt-1 pb-5">{children}</div>}
    </details>
  );
}
