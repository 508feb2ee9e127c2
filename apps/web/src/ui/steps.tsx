import type { ReactNode } from "react";

/** A numbered explanation, by heading. */
export function Steps({ steps }: { steps: Record<string, ReactNode> }): ReactNode {
  return (
    <ol className="grid max-w-2xl gap-6">
      {Object.entries(steps).map(([heading, text], index) => (
        <li key={heading} className="grid grid-cols-[2.25rem_minmax(0,1fr)]">
          <span aria-hidden className="font-serif text-3xl leading-7 text-accent">
            {index + 1}
          </span>
          <div>
            <h2 className="text-2xl">{heading}</h2>
            <p className="reading mt-1">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
