import { marksIn } from "@grimoire/content/browse";
import { Fragment, type ReactNode } from "react";

/** Text with the words that a search matched marked. */
export function Marked({ text, matches }: { text: string; matches: ReadonlySet<string> | undefined }): ReactNode {
  const marks = matches ? marksIn(text, matches) : [];
  return (
    <>
      {marks.map(([start, end], at) => (
        <Fragment key={at}>
          {text.slice(marks[at - 1]?.[1] ?? 0, start)}
          <mark className="bg-transparent text-ink shadow-[inset_0_-0.5em] shadow-caution/30">
            {text.slice(start, end)}
          </mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </>
  );
}
