import { notFound } from "next/navigation";
import type { SystemInfo } from "@/systems/contract";
import { SYSTEMS } from "@/systems/registry";

export interface SystemRoute<More = unknown> {
  params: Promise<{ system: string } & More>;
}

export function everySystem(): { system: string }[] {
  return SYSTEMS.map(({ id }) => ({ system: id }));
}

export async function systemOf({ params }: SystemRoute): Promise<SystemInfo> {
  const { system } = await params;
  return SYSTEMS.find(({ id }) => id === system) ?? notFound();
}
