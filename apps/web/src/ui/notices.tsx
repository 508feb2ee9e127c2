import type { Basis } from "@grimoire/content";
import type { Refusal } from "@grimoire/engine";
import type { ReactNode } from "react";
import { Link } from "./link";
import { RuleLink } from "./rule-link";

const EDGES = {
  danger: "border-danger bg-danger/8",
  caution: "border-caution bg-caution/8",
  plain: "border-accent bg-accent/6",
};

export function Notice({ kind = "plain", children }: { kind?: keyof typeof EDGES; children: ReactNode }): ReactNode {
  return <div className={`rounded-r-lg border-l-3 px-3 py-2 leading-snug ${EDGES[kind]}`}>{children}</div>;
}

/** Why the rules forbid something. */
export function Refusals({ of }: { of: readonly Refusal[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <Notice kind="caution">
      <ul aria-live="polite" data-refusals className="grid gap-1">
        {of.map(({ reason, rule }) => (
          <li key={reason}>
            {reason} <RuleLink rule={rule} />
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Why a call failed. The message names the field. */
export function Failure({ of }: { of: Error | null | undefined }): ReactNode {
  return (
    of && (
      <Notice kind="danger">
        <p role="alert">{of.message}</p>
      </Notice>
    )
  );
}

export function Waiting({ children = "Working out the odds…" }: { children?: ReactNode }): ReactNode {
  return (
    <p aria-busy className="py-6 text-soft">
      {children}
    </p>
  );
}

/** Shows a query's failure or refusals, and otherwise hands its result to `children`. */
export function Loaded<T>({
  query,
  children,
}: {
  query: { data: T | undefined; error: Error | null };
  children(result: Exclude<T, { status: "refused" }>): ReactNode;
}): ReactNode {
  const { data, error } = query;
  if (error) return <Failure of={error} />;
  if (data === undefined) return <Waiting />;
  const { status, refusals = [] } = (data ?? {}) as { status?: string; refusals?: Refusal[] };
  return status === "refused" ? <Refusals of={refusals} /> : children(data as Exclude<T, { status: "refused" }>);
}

/** Where a rule or an entry comes from. */
export function BasisBadge({ basis, children }: { basis: Basis; children?: ReactNode }): ReactNode {
  return (
    <Link href="/about#basis" data-basis={basis} className="badge">
      {children ?? basis}
    </Link>
  );
}
