import { FORMATS, loadLayout, template } from "@grimoire/content/homebrew";
import type { SystemId } from "@grimoire/engine/systems";
import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect, useId, useState } from "react";
import { useHash } from "@/client/use-hash";
import { download } from "@/ui/download";
import { ChoiceField } from "@/ui/fields";
import { formatAmount } from "@/ui/format";
import { Failure, Waiting } from "@/ui/notices";
import { ImportPreview } from "./import-preview";
import { SYSTEM_OPTIONS, systemNamed } from "./system-parts";
import { useImport } from "./use-import";
import type { Job, Offered } from "./worker";

// A text box that held a longer paste would take seconds to lay out.
const LONGEST_SHOWN = 50_000;

async function saveTemplate(system: SystemId, format: "xlsx" | "csv"): Promise<void> {
  download(
    `${system}-template.${format}`,
    FORMATS[format].type,
    (await template(await loadLayout(system), format)) as BlobPart,
  );
}

export function ImportScreen(): ReactNode {
  const query = useSearchParams();
  const id = useId();
  const asked = systemNamed(query.get("system"));
  const [picked, setPicked] = useState(asked);
  const [text, setText] = useState("");
  const [job, setJob] = useState<Job>();
  const { progress, found, failure } = useImport(job);
  const system = found && !progress ? found.system : picked;
  const files = job && "files" in job.offered ? job.offered.files : [];

  const link = /^pack=([\w-]*)/.exec(useHash())?.[1];
  useEffect(() => {
    if (link !== undefined) setJob({ system: asked, offered: { link }, matches: {} });
  }, [link, asked]);

  function offer(offered: Offered | undefined, shown = ""): void {
    setText(shown);
    setJob(offered && { system, offered, matches: {} });
  }

  function pick(next: SystemId): void {
    setPicked(next);
    setJob(job && { ...job, system: next, matches: {} });
  }

  return (
    <div data-system={system} className="stack max-w-3xl gap-7">
      <ChoiceField label="Game" value={system} options={SYSTEM_OPTIONS} onChange={pick} />
      <div className="stack gap-3">
        <div>
          <label htmlFor={id} className="label">
            Paste cells with their header row, or drop a file here
          </label>
          <textarea
            id={id}
            rows={5}
            wrap="off"
            spellCheck={false}
            className="input block font-mono text-sm"
            value={text}
            onChange={({ target: { value } }) => offer(value.trim() ? { pasted: value } : undefined, value)}
            onPaste={(event) => {
              const pasted = event.clipboardData.getData("text");
              if (pasted.length <= LONGEST_SHOWN) return;
              event.preventDefault();
              offer({ pasted });
            }}
            onDrop={(event) => {
              if (event.dataTransfer.files.length === 0) return;
              event.preventDefault();
              offer({ files: [...event.dataTransfer.files] });
            }}
          />
        </div>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <label className="btn relative outline-accent outline-offset-2 has-focus-visible:outline-2">
            Choose files
            <input
              type="file"
              multiple
              className="sr-only"
              accept=".xlsx,.csv,.tsv,.txt,.yaml,.yml,.json,.md,.markdown"
              onChange={({ target }) => {
                if (target.files?.length) offer({ files: [...target.files] });
                target.value = "";
              }}
            />
          </label>
          <span className="min-w-0 text-sm text-soft">
            {files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "Excel, CSV, TSV, YAML, JSON or Markdown")}
          </span>
        </div>
        <p className="text-sm text-soft">
          Starting from nothing? Download a template for{" "}
          <button type="button" className="link" onClick={() => saveTemplate(system, "xlsx")}>
            Excel
          </button>{" "}
          or as{" "}
          <button type="button" className="link" onClick={() => saveTemplate(system, "csv")}>
            CSV
          </button>
          .
        </p>
      </div>
      <Failure of={failure} />
      {progress && (
        <div className="flex items-center gap-3">
          <progress
            aria-label="Reading"
            className="min-w-0 grow accent-accent"
            max={progress.total || undefined}
            value={progress.total ? progress.done : undefined}
          />
          <span className="text-sm text-soft">
            {progress.total ? `${formatAmount(progress.done)} of ${formatAmount(progress.total)}` : "Reading…"}
          </span>
          <button type="button" className="btn" onClick={() => offer(undefined)}>
            Stop
          </button>
        </div>
      )}
      {found && job && (
        <Suspense fallback={<Waiting>Drawing the preview…</Waiting>}>
          <ImportPreview
            key={found.system}
            found={found}
            stale={progress !== undefined}
            fileName={files.length === 1 ? files[0]?.name.replace(/\.\w+$/, "") : undefined}
            packId={query.get("pack")}
            onMatch={(header, to) =>
              setJob({
                ...job,
                matches: {
                  ...Object.fromEntries(
                    Object.entries(job.matches).filter(([, taken]) => taken !== to || to === "extra" || to === "skip"),
                  ),
                  [header]: to,
                },
              })
            }
            onCancel={() => offer(undefined)}
          />
        </Suspense>
      )}
    </div>
  );
}
