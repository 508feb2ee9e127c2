import type { SystemId } from "@grimoire/engine/systems";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { Live } from "@/features/shell/live";
import { SYSTEMS } from "@/systems/registry";
import { ChartLink } from "@/ui/chart-footer";
import { ChoiceField, SelectField } from "@/ui/fields";
import { BasisBadge, Notice, Waiting } from "@/ui/notices";
import { NumberField } from "@/ui/number-field";
import { Balance } from "./balance";
import { dialsOf, presetExperiment, rigsOf, sheetOf, useBench, type ViewProps } from "./bench";
import { Endurance } from "./endurance";
import { type Experiment, FARTHEST, hashOf, readHash, type Setup, VIEWS } from "./experiment";
import { Setups } from "./setups";
import { Sweep } from "./sweep";
import { Trial } from "./trial";

const SCREENS: Record<Experiment["view"], ComponentType<ViewProps>> = {
  sweep: Sweep,
  endurance: Endurance,
  trial: Trial,
  balance: Balance,
};

function Workroom({ system, linked }: { system: SystemId; linked: Experiment | undefined }): ReactNode {
  const bench = useBench(system);
  const { lab, description } = bench;
  const [experiment, setExperiment] = useState(() => linked ?? presetExperiment(bench, lab.presets[0]));
  const hash = hashOf(experiment);
  useEffect(() => {
    // Safari throws if the address changes too often, as it would under a held-down key.
    const timer = setTimeout(
      () => window.location.pathname.includes("/odds") && window.history.replaceState(null, "", hash),
      120,
    );
    return () => clearTimeout(timer);
  }, [hash]);

  const change = (patch: Partial<Experiment>): void =>
    setExperiment({ ...experiment, rulesVersion: description.rulesVersion, ...patch });
  const dials = dialsOf(bench, sheetOf(bench, experiment.setups[0] as Setup));
  const dial = dials.find(({ paths }) => paths[0] === experiment.dial) ?? lab.dials[0];
  const props = { bench, experiment, rigs: rigsOf(bench, experiment, dial), dial, change };
  const Screen = SCREENS[experiment.view];
  function pickDial(path: string): void {
    const { from, to, at } = dials.find(({ paths }) => paths[0] === path) ?? dial;
    change({ dial: path, from, to, at });
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-12 gap-y-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="stack">
        {experiment.rulesVersion !== description.rulesVersion && (
          <Notice kind="caution">
            This link was made under version {experiment.rulesVersion} of these rules. The figures below follow version{" "}
            {description.rulesVersion}, and may differ from those its maker saw.
          </Notice>
        )}
        <ChoiceField
          label="View"
          value={experiment.view}
          options={Object.entries(VIEWS).map(([value, label]) => ({ value: value as Experiment["view"], label }))}
          onChange={(view) => change({ view })}
        />
        <ChartLink value={() => new URL(hash, window.location.href).href}>
          <Screen {...props} />
        </ChartLink>
        {lab.standIn && (
          <p className="text-sm text-soft">
            <BasisBadge basis="stand-in" /> {lab.standIn}
          </p>
        )}
      </div>
      <div className="stack">
        <section className="panel stack gap-3">
          <h2 className="text-xl">Set-ups</h2>
          <SelectField
            label="Number to vary"
            value={dial.paths[0]}
            options={dials.map((each) => ({
              value: each.paths[0],
              label: each.label,
              group: lab.dials.includes(each) ? undefined : "Elsewhere on the sheet",
            }))}
            onChange={pickDial}
          />
          <NumberField
            label={dial.label}
            min={-FARTHEST}
            max={FARTHEST}
            value={experiment.at}
            onChange={(at) => change({ at })}
          />
          <Setups {...props} />
        </section>
        <section>
          <h2 className="eyebrow mb-1">Start from a question</h2>
          {lab.presets.map((preset) => (
            <button
              key={preset.question}
              type="button"
              className="link block py-2 text-start font-serif text-lg leading-tight"
              onClick={() => {
                setExperiment(presetExperiment(bench, preset));
                window.scrollTo({ top: 0 });
              }}
            >
              {preset.question}
            </button>
          ))}
        </section>
      </div>
    </div>
  );
}

export function OddsLab(): ReactNode {
  const [opened, setOpened] = useState(() => ({ ...readHash(window.location.hash), visit: 0 }));
  const [picked, setPicked] = useState<SystemId>();
  useEffect(() => {
    function reopen({ newURL }: HashChangeEvent): void {
      const read = readHash(new URL(newURL).hash);
      if (!read.experiment && !read.problem) return;
      setPicked(undefined);
      setOpened(({ visit }) => ({ ...read, visit: visit + 1 }));
    }
    window.addEventListener("hashchange", reopen);
    return () => window.removeEventListener("hashchange", reopen);
  }, []);
  const system = picked ?? opened.experiment?.system ?? "aetherfall";
  return (
    <div data-system={system} className="stack">
      {opened.problem && (
        <Notice kind="caution">
          <p role="alert">This link could not be read: {opened.problem}. Here is a fresh start.</p>
        </Notice>
      )}
      <div className="max-w-xs">
        <SelectField
          label="System"
          className="font-serif text-xl font-semibold"
          value={system}
          options={SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setPicked}
        />
      </div>
      <Live key={`${system}${picked}${opened.visit}`} fallback={<Waiting />}>
        <Workroom system={system} linked={picked ? undefined : opened.experiment} />
      </Live>
    </div>
  );
}
