import { parse } from "../src/core/errors.ts";

export function viewed(view, input) {
  return view.of(parse(view.input, input));
}
