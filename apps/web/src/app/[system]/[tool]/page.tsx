import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { type SystemRoute, systemOf } from "@/features/shell/system-params";
import { LiveTool } from "@/features/simulator/live-tool";
import type { SystemInfo, Tool } from "@/systems/contract";
import { SYSTEMS } from "@/systems/registry";

type Route = SystemRoute<{ tool: string }>;

export function generateStaticParams(): { system: string; tool: string }[] {
  return SYSTEMS.flatMap(({ id, tools }) => tools.map(({ slug }) => ({ system: id, tool: slug })));
}

async function toolOf(route: Route): Promise<[SystemInfo, Tool]> {
  const [system, { tool }] = await Promise.all([systemOf(route), route.params]);
  return [system, system.tools.find(({ slug }) => slug === tool) ?? notFound()];
}

export async function generateMetadata(route: Route): Promise<Metadata> {
  const [{ name }, { label, blurb }] = await toolOf(route);
  return { title: `${label} · ${name}`, description: blurb };
}

export default async function ToolPage(route: Route): Promise<ReactNode> {
  const [{ id, name }, { slug, label }] = await toolOf(route);
  return (
    <div className="mt-3 sm:mt-6">
      <h1 className="sr-only">
        {name}: {label}
      </h1>
      <noscript>This tool needs JavaScript. The entries and rules read without it.</noscript>
      <LiveTool key={slug} system={id} tool={slug} />
    </div>
  );
}
