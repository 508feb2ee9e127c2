import type { ReactNode } from "react";
import { Icon } from "@/ui/icons";

/** A field with a button that takes it off the sheet. */
export function Removable({
  label,
  onRemove,
  children,
}: {
  label: string;
  onRemove(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start">
      {children}
      <button type="button" className="btn btn-quiet mt-6" aria-label={label} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </div>
  );
}
