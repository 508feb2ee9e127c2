import Papa from "papaparse";
import { download } from "./download";

function fileName(title: string, extension: string): string {
  return `${
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "") || "chart"
  }.${extension}`;
}

/** A chart's figures at full precision. A name that a spreadsheet would run as a formula stays text. */
export function saveCsv(title: string, rows: readonly (readonly (string | number | null)[])[]): void {
  download(fileName(title, "csv"), "text/csv", `\uFEFF${Papa.unparse(rows as unknown[][], { escapeFormulae: true })}`);
}

const SVG = "http://www.w3.org/2000/svg";
const LINE = 20;

function element(name: string, attributes: Record<string, string | number>, text = ""): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

// A saved file has no stylesheet, so the theme's colours are written into it.
function painted(source: Element): Element {
  const copy = source.cloneNode(true) as Element;
  const originals = source.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((part, index) => {
    const style = getComputedStyle(originals[index] as Element);
    for (const paint of ["fill", "stroke"] as const)
      if (part.hasAttribute(paint)) part.setAttribute(paint, style[paint]);
  });
  return copy;
}

/** A chart as a picture that stands alone, with its title and legend. */
export function saveSvg(title: string, figure: HTMLElement): void {
  const plot = figure.querySelector<SVGSVGElement>("svg[role=img]");
  if (!plot) return;
  const { width, height } = plot.viewBox.baseVal;
  const { color, backgroundColor } = getComputedStyle(document.body);
  const keys = [...figure.querySelectorAll<SVGSVGElement>("svg[data-key]")];
  const top = LINE * (keys.length + 1.5);
  const picture = element("svg", {
    width,
    height: height + top,
    viewBox: `0 0 ${width} ${height + top}`,
    "font-family": "sans-serif",
    "font-size": 13,
    fill: color,
  });
  picture.append(
    element("rect", { width: "100%", height: "100%", fill: backgroundColor }),
    element("text", { x: 8, y: LINE, "font-weight": "bold" }, title),
  );
  const place = (source: Element, x: number, y: number): void => {
    const group = element("g", { transform: `translate(${x} ${y})` });
    group.append(...painted(source).children);
    picture.append(group);
  };
  keys.forEach((key, index) => {
    place(key, 8, LINE * (index + 2) - 8);
    picture.append(element("text", { x: 36, y: LINE * (index + 2) }, key.dataset.key));
  });
  place(plot, 0, top);
  download(fileName(title, "svg"), "image/svg+xml", new XMLSerializer().serializeToString(picture));
}
