import { type Circle, type Board as Figured, SEVERITY_LABELS, timeText } from "@grimoire/engine/agate";
import type { ReactNode } from "react";
import { useView } from "@/client/queries";
import { useCaster } from "@/features/casters/use-caster";
import { Act } from "@/features/simulator/act";
import { CheckField, Fold, SelectField } from "@/ui/fields";
import { Figure, Figures } from "@/ui/figures";
import { plural } from "@/ui/format";
import { Loaded, Refusals } from "@/ui/notices";
import { useSetting } from "@/ui/setting";
import { PAYING, PAYING_OPTIONS, type Paying, useKeyed } from "../approach";
import { StandInDice } from "../check";
import { NO_METAMAGIC } from "../metamagic";
import { Aside, Warnings } from "../prospect";
import { Forecast, StopOrGo } from "./forecast";
import { Slice } from "./slice";
import { type Plan, Spending } from "./spending";
import { type Call, Voices } from "./voices";

const ON_FAILURE = [{ value: "ask" as const, label: "Ask each time" }, ...PAYING_OPTIONS];

function DropOut({ of: { anchor, voices, backlash } }: { of: Figured }): ReactNode {
  const [member, setMember] = useSetting("dropOut.member", 0);
  const options = [anchor, ...voices].map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      <p>The Circle collapses, all its Cohesion is lost, and everyone suffers a Backlash that cannot be bought off.</p>
      <Aside name={`Backlash, ${backlash.severity}`}>{backlash.text}</Aside>
      <SelectField label="Who leaves" value={member} options={options} onChange={setMember} />
      <Act system="agate" procedure="dropOut" options={{ member }} dice>
        Drop out
      </Act>
    </>
  );
}

/** A Circle under way. */
export function Board({ circle }: { circle: Circle }): ReactNode {
  const caster = useCaster("agate");
  const { school } = circle.working;
  const [paying, setPaying] = useSetting<Paying | "ask">("board.paying", "catastrophes");
  const [atTable, setAtTable] = useSetting("board.atTable", false);
  const [lasting, setLasting] = useSetting<Plan>("board.lasting", { goal: 0.75, metamagic: NO_METAMAGIC });
  // The degrees entered and the tiers placed belong to one interval.
  const [{ calls, spend }, setPassing] = useKeyed<{ calls: Record<number, Call>; spend?: Plan["spend"] }>(
    "board.interval",
    String(circle.intervals),
    { calls: {} },
  );
  const plan = { ...lasting, spend };
  const tactics = paying === "ask" ? {} : { ...PAYING[paying].tactics, standing: true };
  const ahead = { ...lasting, tactics };

  function replan(patch: Partial<Plan>): void {
    const { spend: placed, ...rest } = { ...plan, ...patch };
    setLasting(rest);
    setPassing({ spend: placed });
  }

  return (
    <Loaded query={useView(caster, "board", plan)}>
      {(board) =>
        board && (
          <>
            <header>
              <p className="eyebrow text-accent">
                A Circle of {board.voices.length + 1}, at Difficulty {board.difficulty}
              </p>
              <h2 className="text-3xl">{board.working}</h2>
            </header>
            <Slice of={board} />
            <Figures>
              <Figure label={plural(board.intervals, "interval")}>{timeText(board.minutes)}</Figure>
              <Figure label="Hindrances next" warn={board.hindrances > 0}>
                {board.hindrances}
              </Figure>
              <Figure label="Voices' Strain">{board.voices.map(({ strain }) => strain).join(" · ")}</Figure>
              <Figure label="Backlash now">
                {SEVERITY_LABELS[board.backlash.severity]}, at {board.backlash.difficulty}
              </Figure>
            </Figures>
            <Warnings of={board.warnings} />
            {/* Not pinned under the thumb, where each interval's log would cover the button for the next. */}
            <div className="stack gap-3">
              <Refusals of={board.refusals.interval} />
              {board.refusals.interval.length === 0 && <StopOrGo options={ahead} />}
              {atTable && (
                <Voices
                  of={board}
                  school={school}
                  calls={calls}
                  onCall={(voice, call) => setPassing({ calls: { ...calls, [voice]: call } })}
                />
              )}
              <Act
                system="agate"
                procedure="interval"
                options={{ tactics, calls: atTable ? board.voices.map((_, voice) => calls[voice] ?? {}) : [] }}
                title={`Interval ${circle.intervals + 1}`}
                primary
                dice
              >
                {`Run interval ${board.intervals + 1}`}
              </Act>
              <div className="grid items-end gap-x-8 gap-y-2 sm:grid-cols-2">
                <SelectField label="When a Voice fails" value={paying} options={ON_FAILURE} onChange={setPaying} />
                <CheckField label="Enter degrees from the table" value={atTable} onChange={setAtTable} />
              </div>
            </div>
            <StandInDice />
            {!atTable && <Voices of={board} school={school} />}
            {board.intervals > 0 && <Spending of={board} school={school} plan={plan} onChange={replan} />}
            <div className={board.intervals > 0 ? "stack -mt-5" : "stack"}>
              <Fold title="Six intervals ahead">
                <Forecast options={ahead} />
              </Fold>
              <Fold title="Summary for chat">
                <textarea
                  aria-label="Summary for chat"
                  readOnly
                  className="input text-sm [field-sizing:content]"
                  rows={8}
                  value={board.summary}
                  onFocus={(event) => event.target.select()}
                />
              </Fold>
              <Fold title="Someone drops out">
                <DropOut of={board} />
              </Fold>
            </div>
          </>
        )
      }
    </Loaded>
  );
}
