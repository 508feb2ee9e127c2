import type { Area } from "./spell.ts";

/** A shape's extent in metres. It runs `length` along its direction, and is centred on that axis. */
export interface Outline {
  shape: Exclude<Area["shape"], "targets" | "other">;
  length: number;
  width: number;
  /** Null for a line that lists none. */
  height: number | null;
  /** How far along its length the point of origin lies. */
  originAt: number;
  origin: string;
  /** Whether it is pointed somewhere (IA-47). */
  directional: boolean;
  rule: string;
}

/** All that is needed to draw an area to scale, or null where it is not a shape. */
export function outlineOf(area: Area | undefined): Outline | null {
  const aimed = { originAt: 0, directional: true };
  switch (area?.shape) {
    case "cone": {
      const { shape, length, width = length } = area;
      return { shape, length, width, height: width, ...aimed, origin: "the tip", rule: "IA-48" };
    }
    case "cube": {
      const { shape, side } = area;
      return {
        shape,
        length: side,
        width: side,
        height: side,
        ...aimed,
        origin: "the centre of a face",
        rule: "IA-49",
      };
    }
    case "cylinder": {
      const { shape, length, diameter: width } = area;
      return { shape, length, width, height: width, ...aimed, origin: "the centre of an end", rule: "IA-50" };
    }
    case "line": {
      const { shape, length, width = 1, height } = area;
      return { shape, length, width, height: height || null, ...aimed, origin: "one end", rule: "IA-51" };
    }
    case "sphere":
    case "semi-sphere": {
      const { shape, diameter } = area;
      const extent = { shape, length: diameter, width: diameter, originAt: diameter / 2, directional: false };
      return shape === "sphere"
        ? { ...extent, height: diameter, origin: "the centre", rule: "IA-52" }
        : { ...extent, height: diameter / 2, origin: "the centre of its base", rule: "IA-S7" };
    }
    default:
      return null;
  }
}

/** An area after modifications that add targets or metres. Its wording stays as printed. */
export function enlarged(area: Area, targets: number, metres: number): Area {
  if (area.shape === "targets") return { ...area, count: Math.min(10_000, area.count + targets) };
  if (area.shape === "cube") return { ...area, side: Math.min(1e6, area.side + metres) };
  return "diameter" in area ? { ...area, diameter: Math.min(1e6, area.diameter + metres) } : area;
}
