import type { ReactNode } from "react";
import { rulePath } from "@/systems/paths";
import { Link } from "./link";

/** A quiet link to a rule in the reference. With no children it shows the rule's id. */
export function RuleLink({ rule, children }: { rule: string; children?: ReactNode }): ReactNode {
  const look = children ? "" : "text-xs whitespace-nowrap text-soft";
  return (
    <Link
      href={rulePath(rule)}
      className={`underline decoration-edge decoration-dotted underline-offset-3 hover:text-accent ${look}`}
    >
      {children ?? rule}
    </Link>
  );
}
