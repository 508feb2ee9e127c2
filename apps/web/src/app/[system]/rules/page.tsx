import { loadRulebook } from "@grimoire/content";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RuleText } from "@/features/rules/rule-text";
import { PageTitle } from "@/features/shell/page-title";
import { everySystem, type SystemRoute, systemOf } from "@/features/shell/system-params";
import { Link } from "@/ui/link";

export const generateStaticParams = everySystem;

export async function generateMetadata(route: SystemRoute): Promise<Metadata> {
  const { name } = await systemOf(route);
  return {
    title: `${name} rules`,
    description: `The magic rules of ${name} by topic, with rulings, house rules and worked examples.`,
  };
}

export default async function RulesPage(route: SystemRoute): Promise<ReactNode> {
  const { id, name } = await systemOf(route);
  const { topics } = await loadRulebook(id);
  return (
    <>
      <PageTitle title={`${name} rules`}>
        In our own words. Anything from outside the game's magic chapter wears a badge that says{" "}
        <Link href="/about#basis" className="link">
          where it comes from
        </Link>
        .
      </PageTitle>
      <div className="grid grid-cols-1 items-start gap-x-16 lg:grid-cols-[15rem_minmax(0,44rem)]">
        <nav aria-label="Topics" className="lg:sticky lg:top-6 print:hidden">
          <ol>
            {topics.map(({ slug, title }) => (
              <li key={slug}>
                <a href={`#${slug}`} className="block py-1.5 leading-tight font-semibold text-soft hover:text-accent">
                  {title}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <div className="rulebook reading lg:-mt-12">
          {topics.map(({ slug, title, markdown }) => (
            <section key={slug}>
              <h2 id={slug}>{title}</h2>
              <RuleText markdown={markdown} />
            </section>
          ))}
        </div>
      </div>
    </>
  );
}
