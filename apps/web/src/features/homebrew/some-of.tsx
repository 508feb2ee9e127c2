import { type ReactNode, useState } from "react";
import { formatAmount } from "@/ui/format";

/** A list that draws its first few items, since a pack may hold thousands. */
export function SomeOf<T>({
  label,
  items,
  first = 25,
  className,
  children,
}: {
  label: string;
  items: readonly T[];
  first?: number;
  className?: string;
  children(item: T): ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(first);
  if (items.length === 0) return null;
  return (
    <div>
      <ul aria-label={label} className={className}>
        {items.slice(0, shown).map(children)}
      </ul>
      {items.length > shown && (
        <button type="button" className="link min-h-11" onClick={() => setShown(shown + 200)}>
          Show more ({formatAmount(items.length - shown)} left)
        </button>
      )}
    </div>
  );
}
