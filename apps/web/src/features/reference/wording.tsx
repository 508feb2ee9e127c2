import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";
import { TermLink } from "@/features/glossary/term-link";
import { withTerms } from "@/features/glossary/terms";

/** An entry's own wording, with its game's terms linked. It may be a user's, so it is only ever text. */
export function Wording({ system, children = "" }: { system: SystemId; children: string | undefined }): ReactNode {
  return (
    <span className="whitespace-pre-line">
      {withTerms(system, children).map(({ text, term }) =>
        term ? (
          <TermLink key={term.slug} system={system} term={term}>
            {text}
          </TermLink>
        ) : (
          text
        ),
      )}
    </span>
  );
}
