import { readFile } from "node:fs/promises";
import type { SystemId } from "@grimoire/engine/systems";
import { ImageResponse } from "next/og";
import type { ReactElement } from "react";
import { SYSTEMS } from "@/systems/registry";
import { PATHS } from "@/ui/icons";
import { PREVIEW_SIZE } from "./preview";
import { PAPER } from "./site";

// An image has no stylesheet, so these repeat the paper theme.
const COLOURS = { paper: PAPER, ink: "#2a2119", soft: "#655849", accent: "#8a2f22" };
const STRIP = { "#5c1626": 1, "#bf4a35": 3, "#e2b257": 3, "#9dbb7f": 5, "#3c9182": 5, "#264f8a": 2 };
const ACCENTS: Record<SystemId, string> = {
  aetherfall: "#5a3fa6",
  "iron-and-aether": "#9a4213",
  agate: "#0d6663",
  niyala: "#a01f68",
  earthdawn: "#57610f",
};

function emblem(path: string, size: number, colour: string): ReactElement {
  return (
    <svg aria-hidden width={size} height={size} viewBox="0 0 24 24">
      <path d={path} fill="none" stroke={colour} strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}

// The book stays within the circle that a launcher may crop an icon to.
function icon(size: number): Response {
  return new ImageResponse(
    <div tw="flex h-full w-full items-center justify-center" style={{ background: COLOURS.accent }}>
      {emblem(PATHS.book, size * 0.62, COLOURS.paper)}
    </div>,
    { width: size, height: size },
  );
}

async function preview(title: string, line: string, path: string, accent: string): Promise<Response> {
  const data = await readFile("node_modules/@fontsource/alegreya/files/alegreya-latin-600-normal.woff");
  return new ImageResponse(
    <div tw="flex h-full w-full flex-col p-20" style={{ background: COLOURS.paper, color: COLOURS.ink }}>
      <div tw="flex items-center" style={{ gap: 32, fontSize: 128, color: accent }}>
        {emblem(path, 132, accent)}
        {title}
      </div>
      <div style={{ flexGrow: 1, marginTop: 16, fontSize: 56 }}>{line}</div>
      <div tw="flex" style={{ gap: 6, height: 48 }}>
        {Object.entries(STRIP).map(([background, flexGrow]) => (
          <div key={background} style={{ background, flexGrow, borderRadius: 6 }} />
        ))}
      </div>
      <div style={{ marginTop: 20, fontSize: 36, color: COLOURS.soft }}>
        Grimoire: spells, and your odds of casting them
      </div>
    </div>,
    { ...PREVIEW_SIZE, fonts: [{ name: "Alegreya", data }] },
  );
}

/** Every picture that the site serves, by file name. They are drawn when it is built. */
export const IMAGES: Record<string, () => Response | Promise<Response>> = {
  "icon-192.png": () => icon(192),
  "icon-512.png": () => icon(512),
  "grimoire.png": () => preview("Grimoire", "Know the odds before you cast.", PATHS.book, COLOURS.accent),
  ...Object.fromEntries(
    SYSTEMS.map(({ id, name, tagline, emblem }) => [`${id}.png`, () => preview(name, tagline, emblem, ACCENTS[id])]),
  ),
};
