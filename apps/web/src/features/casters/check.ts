import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/api/router";
import { api } from "@/client/api";
import type { Caster, Sheet } from "./seat";

type Checked = Pick<Caster, "sheet" | "switches">;

/** A sheet as today's rules read it, with any new fields filled in, or else what the rules find wrong with it. */
export async function checkSheet({
  system,
  sheet,
  switches,
}: Checked & Pick<Caster, "system">): Promise<Checked | string> {
  try {
    const checked = await api.engine.sheet.query({ system, input: { ...sheet, switches } });
    return { sheet: checked.sheet as Sheet, switches: checked.switches };
  } catch (error) {
    if (isTRPCClientError<AppRouter>(error) && error.data?.code === "BAD_REQUEST") return error.message.slice(0, 300);
    // Rules that would not load say nothing against the sheet.
    return { sheet, switches };
  }
}
