import type { Column } from "@grimoire/content/homebrew";
import { type ChangeEvent, type ReactNode, useId } from "react";
import { CheckField } from "@/ui/fields";

interface Props {
  column: Pick<Column, "label" | "input" | "options" | "hint" | "required">;
  value: string;
  fault?: string | undefined;
  remark?: string | undefined;
  wide?: boolean;
  onChange(value: string): void;
}

/** One field of a spell. It takes the same wording as the spreadsheet cell does. */
export function CellField({
  column: { label, input, options, hint, required },
  value,
  fault,
  remark,
  wide,
  onChange,
}: Props): ReactNode {
  const id = useId();
  if (input === "flag") {
    return (
      <div className="col-span-full">
        <CheckField label={label} hint={hint} value={value === "yes"} onChange={(on) => onChange(on ? "yes" : "no")} />
      </div>
    );
  }
  const note = fault ?? remark ?? hint;
  const control = {
    id,
    value,
    "aria-invalid": fault !== undefined,
    "aria-describedby": note ? `${id}-note` : undefined,
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  return (
    <div className={wide || input === "prose" ? "col-span-full" : ""}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      {input === "prose" && <textarea {...control} rows={2} className="input block py-2 field-sizing-content" />}
      {input === "line" && (
        <input {...control} autoComplete="off" className={`input ${wide ? "font-serif text-2xl font-semibold" : ""}`} />
      )}
      {input === "choice" && (
        <select {...control} className="input">
          {(!required || !value) && <option value="">—</option>}
          {options?.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
      {note && (
        <p
          id={`${id}-note`}
          className={`mt-1 text-sm leading-tight ${fault ? "text-danger" : remark ? "text-caution" : "text-soft"}`}
        >
          {note}
        </p>
      )}
    </div>
  );
}
