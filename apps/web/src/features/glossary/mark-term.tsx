"use client";

import { useEffect } from "react";

/** Focuses the term that the address names. A link followed by the router does not make it the page's `:target`. */
export function MarkTerm(): null {
  useEffect(() => document.getElementById(window.location.hash.slice(1))?.focus({ preventScroll: true }), []);
  return null;
}
