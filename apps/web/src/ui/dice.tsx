import type { Face } from "@grimoire/engine";
import type { ReactNode } from "react";

const SQUARE = "4,4 28,4 28,28 4,28";
const KITE = "16,1 31,13 28,22 16,31 4,22 1,13";
const OUTLINES: Record<number, string> = {
  4: "16,1 31,27 1,27",
  8: "16,1 31,16 16,31 1,16",
  10: KITE,
  12: "16,1 31,12 25,30 7,30 1,12",
  20: "16,1 30,8.5 30,23.5 16,31 2,23.5 2,8.5",
  100: "10,2 22,2 30,10 30,22 22,30 10,30 2,22 2,10",
};

/** A die in its own outline, showing a face. */
function Die({ sides, face }: Face): ReactNode {
  return (
    <svg role="img" aria-label={`d${sides} showing ${face}`} viewBox="0 0 32 32" className="tumbles size-8 shrink-0">
      <polygon
        points={OUTLINES[sides] ?? SQUARE}
        strokeLinejoin="round"
        strokeWidth="1.4"
        className="fill-accent/10 stroke-accent"
      />
      <text
        x="16"
        y={sides === 4 ? 23.5 : 21}
        textAnchor="middle"
        fontSize={face > 99 ? 12 : 14}
        className="fill-ink font-sans font-bold"
      >
        {face}
      </text>
    </svg>
  );
}

export function Dice({ of }: { of: readonly Face[] }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1 align-middle">
      {of.map((die, index) => (
        <Die key={index} {...die} />
      ))}
    </span>
  );
}
