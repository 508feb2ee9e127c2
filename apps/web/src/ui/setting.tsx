import { createContext, type Dispatch, type ReactNode, type SetStateAction, use, useEffect, useState } from "react";

/** The settings that came in a link, by key. Outside an odds view there is none of this, and nothing is collected. */
export const SentSettings = createContext<ReadonlyMap<string, unknown> | undefined>(undefined);
const Scope = createContext("");
const onPage = new Set<[string, unknown]>();

/** Keeps apart the settings of a part that a page draws more than once. */
export function SettingScope({ name, children }: { name: string | number; children: ReactNode }): ReactNode {
  return <Scope value={`${use(Scope)}${name}/`}>{children}</Scope>;
}

/** Every setting now on the page, for a link to hold. */
export function currentSettings(): Record<string, unknown> {
  return Object.fromEntries(onPage);
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);

/**
 * What the page's link held under `key`, if anything. It must be the same kind of thing as `like`. The engine checks
 * what is inside, and the odds view catches a screen that cannot draw it.
 */
export function useSent<T>(key: string, like?: T): T | undefined {
  const [settings, name] = [use(SentSettings), use(Scope) + key];
  const [sent] = useState(() => settings?.get(name));
  if (sent !== undefined && like !== undefined && kindOf(sent) !== kindOf(like)) {
    throw new Error(`“${name}” is damaged`);
  }
  return sent as T | undefined;
}

/** Puts a value in any link to the page. It must survive JSON. */
export function useSend(key: string, value: unknown): void {
  const [collected, name] = [use(SentSettings) !== undefined, use(Scope) + key];
  useEffect(() => {
    if (!collected) return;
    const setting: [string, unknown] = [name, value];
    onPage.add(setting);
    return () => void onPage.delete(setting);
  }, [collected, name, value]);
}

/** `useState` for whatever bears on the odds: a link to the page collects it, and restores it. */
export function useSetting<T>(key: string, initial: T | (() => T)): [T, Dispatch<SetStateAction<T>>];
export function useSetting<T>(key: string): [T | undefined, Dispatch<SetStateAction<T | undefined>>];
export function useSetting<T>(key: string, initial?: T | (() => T)): [unknown, Dispatch<never>] {
  const [usual] = useState(initial);
  const [value, setValue] = useState(useSent(key, usual) ?? usual);
  useSend(key, value);
  return [value, setValue];
}
