import { LIMITS } from "@grimoire/engine";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ENDPOINTS } from "@/api/http/endpoints";
import { HTTP_LIMITS } from "@/api/http/limits";
import { caller } from "@/api/router";
import { PageTitle } from "@/features/shell/page-title";
import { SYSTEMS } from "@/systems/registry";
import { formatAmount } from "@/ui/format";

export const metadata: Metadata = {
  title: "The API",
  description: "Search spells, play casts and get exact odds over HTTP, from any origin and with no key.",
};

const ROOT = `${process.env.BASE_PATH}/api`;
const EXAMPLE = `POST ${ROOT}/v1/aetherfall/cast/play

{
  "input": {
    "spell": "aetherfall/force",
    "caster": { "target": 55 },
    "assumeKnown": true
  },
  "answers": [[30], "push"],
  "seed": "any text"
}`;

const CEILINGS = {
  "A request's body": `${HTTP_LIMITS.bodyBytes / 1024} kB`,
  "Calls in a tRPC batch": formatAmount(HTTP_LIMITS.batch),
  "Dice in one roll": `${LIMITS.dice}, of up to ${formatAmount(LIMITS.sides)} sides`,
  "Trials in a simulation": formatAmount(HTTP_LIMITS.trials),
  "Rolls walked before odds are sampled": formatAmount(HTTP_LIMITS.work),
  "Time in the rules": `${HTTP_LIMITS.milliseconds} ms`,
};

export default async function Developers(): Promise<ReactNode> {
  const described = await Promise.all(SYSTEMS.map(({ id }) => caller.engine.describe({ system: id })));
  return (
    <div className="max-w-3xl">
      <PageTitle title="The API">
        Everything that the site can work out, for your bot or tabletop. It needs no key, and any origin may call it.
      </PageTitle>
      <div className="rulebook reading [&_code]:font-mono [&_code]:text-[0.8em] [&_code]:wrap-anywhere">
        <p>
          REST is under <code>{ROOT}/v1</code>, and the same router speaks tRPC at <code>{ROOT}/trpc</code>. The{" "}
          <a href={`${ROOT}/openapi.json`} className="link">
            OpenAPI document
          </a>{" "}
          gives every procedure's input. A static copy of this site has no server, and so no API.
        </p>
        <h2>A cast</h2>
        <pre className="panel text-base whitespace-pre-wrap">
          <code>{EXAMPLE}</code>
        </pre>
        <p>
          This rolls 30, pushes, and leaves the other dice to the seed. With no seed, play pauses and returns its next{" "}
          <code>question</code>; send the same input again with one more answer. The server keeps nothing. Post to{" "}
          <code>odds</code> in place of <code>play</code> for the chances from that point.
        </p>
        <p>
          Play that the rules forbid is a 200 with <code>status: "refused"</code> and the reasons. Bad input is a 400
          that names the field.
        </p>
        <h2>Endpoints</h2>
        <dl>
          {ENDPOINTS.map(({ method, path, summary }) => (
            <div key={path} className="border-b border-rule py-2">
              <dt>
                <span className="badge">{method}</span> <code>{path}</code>
              </dt>
              <dd className="font-sans text-base text-soft">{summary}.</dd>
            </div>
          ))}
        </dl>
        <h2>Procedures</h2>
        {SYSTEMS.map(({ id, name }, index) => (
          <section key={id} data-system={id}>
            <h3>{name}</h3>
            <p>
              <code>{id}</code>: <code>{Object.keys(described[index]?.procedures ?? {}).join(", ")}</code>
            </p>
          </section>
        ))}
        <h2>Limits</h2>
        <table className="sheet-table">
          <tbody>
            {Object.entries(CEILINGS).map(([what, most]) => (
              <tr key={what}>
                <th scope="row" className="font-normal">
                  {what}
                </th>
                <td>{most}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
