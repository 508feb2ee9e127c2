import { isCharge, type Subject } from "@grimoire/engine/niyala";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { CheckField, Fold } from "@/ui/fields";
import { formatChance, plural } from "@/ui/format";
import { NumberField } from "@/ui/number-field";
import type { Attempt } from "./use-attempt";

const MOST_SUBJECTS = 60;

interface Props {
  /** What the form is resisted by. It may be any attribute or skill. */
  trait: string;
  subject: Partial<Subject>;
  onChange(subject: Partial<Subject>): void;
}

export function ResistanceField({ trait, subject, onChange }: Props): ReactNode {
  return (
    <NumberField
      label={`Their ${trait}`}
      min={-100}
      max={200}
      value={subject.resistance ?? 10}
      onChange={(resistance) => onChange({ ...subject, resistance })}
    />
  );
}

export function SubjectFields(props: Props): ReactNode {
  const { subject, onChange } = props;
  const set = (patch: Partial<Subject>): void => onChange({ ...subject, ...patch });
  return (
    <>
      <div className="fields items-end">
        <ResistanceField {...props} />
        <NumberField
          label="Their Susceptibility"
          min={0}
          max={100}
          value={subject.susceptibility ?? 0}
          onChange={(susceptibility) => set({ susceptibility })}
        />
        <NumberField
          label="Rituals on them"
          min={0}
          max={100}
          value={subject.rituals ?? 0}
          onChange={(rituals) => set({ rituals })}
        />
      </div>
      <div className="flex flex-wrap gap-x-5">
        <CheckField label="Selaphae" value={subject.selaphae ?? false} onChange={(selaphae) => set({ selaphae })} />
        <CheckField label="Willing" value={subject.willing ?? false} onChange={(willing) => set({ willing })} />
        <CheckField label="Living" value={subject.living ?? true} onChange={(living) => set({ living })} />
      </div>
    </>
  );
}

function SubjectList({ attempt: { options, setScene }, trait }: { attempt: Attempt; trait: string }): ReactNode {
  const { subjects = [{}] } = options;
  const alone = useView(useCaster("niyala"), "compare", options).data?.subjects;
  const set = (list: Partial<Subject>[]): void =>
    setScene({
      subjects: list.map((each, at) => ({ ...each, name: list.length > 1 ? `Subject ${at + 1}` : "Subject" })),
    });
  return (
    <>
      {subjects.map((subject, index) => (
        <section key={index} aria-label={`Subject ${index + 1}`} className="grid gap-1.5">
          <div className="flex min-h-11 flex-wrap items-center gap-x-3">
            <b className="font-serif text-xl font-semibold">Subject {index + 1}</b>
            {alone?.[index] && <span className="text-soft">{formatChance(alone[index].takesEffect)} affected</span>}
            {subjects.length > 1 && (
              <button type="button" className="btn btn-quiet ml-auto" onClick={() => set(subjects.toSpliced(index, 1))}>
                Remove
              </button>
            )}
          </div>
          <SubjectFields trait={trait} subject={subject} onChange={(changed) => set(subjects.with(index, changed))} />
        </section>
      ))}
      <button
        type="button"
        className="btn justify-self-start"
        disabled={subjects.length >= MOST_SUBJECTS}
        onClick={() => set([...subjects, subjects.at(-1) ?? {}])}
      >
        Add a subject
      </button>
    </>
  );
}

export function Subjects({ attempt }: { attempt: Attempt }): ReactNode {
  const { form, options } = attempt;
  if (!form.resistedBy || isCharge(form)) return null;
  const { subjects = [{}] } = options;
  const willing = subjects.filter((subject) => subject.willing).length;
  return (
    <Fold title="Subjects" note={`${plural(subjects.length, "subject")}${willing > 0 ? `, ${willing} willing` : ""}`}>
      <SubjectList attempt={attempt} trait={form.resistedBy.trait} />
    </Fold>
  );
}
