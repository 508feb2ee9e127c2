import type { SystemId } from "@grimoire/engine/systems";
import type { ReactNode } from "react";

/** An entry's own wording. It may be a user's, so it is only ever text. */
export function Wording({ children }: { system: SystemId; children: string | undefined }): ReactNode {
  return <span className="whitespace-pre-line">{children}</span>;
}
