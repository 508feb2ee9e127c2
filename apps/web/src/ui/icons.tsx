import type { ReactNode } from "react";

export const PATHS = {
  book: "M12 6c-2-1.6-5-2-9-2v14c4 0 7 .4 9 2 2-1.6 5-2 9-2V4c-4 0-7 .4-9 2Zm0 0v14",
  close: "M6 6l12 12M18 6 6 18",
  die: "M12 2l9 5v10l-9 5-9-5V7Zm0 5 5 9H7Zm0-5v5M3 17l4-1m14 1-4-1",
  link: "M9.5 14.5l5-5M11 6.5l1.8-1.8a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.8 1.8a4.6 4.6 0 0 1-6.5-6.5L6.5 11",
  redo: "M15 14l5-5-5-5m5 5H9.5a5.5 5.5 0 0 0 0 11H13",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0ZM15.5 15.5 21 21",
  theme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 0v18m0-13 4.5-3.5M12 13l8-6m-8 11 9-7",
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
};

/** A line drawing on a 24-unit grid. */
export function Glyph({ path, className = "size-5" }: { path: string; className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`shrink-0 ${className}`}
    >
      <path d={path} />
    </svg>
  );
}

export function Icon({ name, className }: { name: keyof typeof PATHS; className?: string }): ReactNode {
  return <Glyph path={PATHS[name]} className={className} />;
}
