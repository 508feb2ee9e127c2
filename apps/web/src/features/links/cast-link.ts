import type { SystemId } from "@grimoire/engine/systems";
import * as z from "zod/mini";
import type { Run } from "@/features/casters/seat";
import { runFields, systemId } from "@/features/casters/shapes";
import { LINK_FORMAT, pack, unpack } from "./packing";
import { fingerprint, summarise } from "./summary";

const SUMMARY = 300;

const shape = z.object({
  format: z.literal(LINK_FORMAT),
  system: systemId,
  ...runFields,
  seed: z.optional(z.string().check(z.maxLength(200))),
  /** What the sender saw, to tell whether a replay is the same, and to show when it is not. */
  fingerprint: z.number(),
  summary: z.string().check(z.maxLength(SUMMARY)),
});
export type CastLink = z.output<typeof shape>;

/** A run as the text that follows `#` in its link. */
export function packLink(system: SystemId, run: Run & { seed?: string | undefined }): Promise<string> {
  const { title, procedure, rulesVersion, input, answers, seed } = run;
  const link = { system, title, procedure, rulesVersion, input, answers, seed };
  return pack({ ...link, fingerprint: fingerprint(run.log), summary: summarise(run, SUMMARY) });
}

export function unpackLink(hash: string): Promise<CastLink> {
  return unpack(hash, shape, "a cast");
}
