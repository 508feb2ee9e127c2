type Tree = Record<string, unknown>;

/** A copy with a value put at a dotted path, such as `targets.0.rDef`. */
export function withValue<T>(tree: T, path: string, value: unknown): T {
  const [key = "", ...rest] = path.split(".");
  const inner = rest.length > 0 ? withValue((tree as Tree | undefined)?.[key], rest.join("."), value) : value;
  if (Array.isArray(tree)) return tree.map((item, index) => (String(index) === key ? inner : item)) as T;
  return { ...tree, [key]: inner };
}

export function valueAt(tree: unknown, path: string): unknown {
  return path.split(".").reduce((inner, key) => (inner as Tree | undefined)?.[key], tree);
}

/** The path of every number in a sheet, outside its lists. */
export function numbersIn(tree: object, prefix = ""): string[] {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (typeof value === "number") return [prefix + key];
    return value && typeof value === "object" && !Array.isArray(value) ? numbersIn(value, `${prefix}${key}.`) : [];
  });
}
