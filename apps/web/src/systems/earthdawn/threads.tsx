import type { ReactNode } from "react";

const WIDTH = 600;
const HEIGHT = 80;
const POINTS = 90;

// Each strand is the same wave at its own phase, pinched at both ends, so that any number of them braid.
function strand(index: number, threads: number): string {
  const points = Array.from({ length: POINTS + 1 }, (_, point) => {
    const along = point / POINTS;
    const swing = Math.sin(Math.PI * along) * Math.sin(2 * Math.PI * (2.5 * along + index / threads));
    return `${(along * WIDTH).toFixed(1)} ${((HEIGHT / 2) * (1 + 0.9 * swing)).toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}

interface Props {
  threads: number;
  /** Threads in place, counting any that the matrix holds. */
  woven: number;
  held?: number;
  /** Missing threads that this round will try for. */
  declared?: number;
  className?: string;
}

/** A spell's threads as a braid: solid once woven, dashed while tried for, dotted until then. Words stand beside it. */
export function Threads({ threads, woven, held = 0, declared = 0, className = "h-16" }: Props): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      fill="none"
      strokeLinecap="round"
      className={`w-full ${className}`}
    >
      {Array.from({ length: threads }, (_, index) => {
        const path = strand(index, threads);
        const tried = index < woven + declared;
        return (
          <g key={index} data-thread={index < woven ? "woven" : "missing"}>
            <path
              d={path}
              vectorEffect="non-scaling-stroke"
              strokeWidth={1.5}
              strokeDasharray={tried ? "6 6" : "1 6"}
              className={tried ? "stroke-accent" : "stroke-edge"}
            />
            <path
              d={path}
              vectorEffect="non-scaling-stroke"
              strokeWidth={3.5}
              className={`duration-700 motion-safe:transition-[clip-path] ${index < held ? "stroke-caution" : "stroke-accent"}`}
              style={{ clipPath: `inset(-10% ${index < woven ? 0 : 100}% -10% 0)` }}
            />
          </g>
        );
      })}
    </svg>
  );
}
