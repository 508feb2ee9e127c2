import { exportPack, FORMATS, type Format, linkText, type Pack, slugOf } from "@grimoire/content/homebrew";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useCopy } from "@/ui/copy";
import { download } from "@/ui/download";
import { Failure } from "@/ui/notices";

// Browsers take longer addresses, but little that people send them through does.
const LONGEST_LINK = 60_000;

async function linkTo(pack: Pack): Promise<string> {
  const text = await linkText(pack);
  if (text.length > LONGEST_LINK) throw new Error("This pack is too big for a link. Export it as a file instead.");
  const { origin, pathname } = window.location;
  return `${origin}${pathname.replace(/\/?$/, "/import")}?system=${pack.system}#pack=${text}`;
}

export function Sharing({ pack }: { pack: Pack }): ReactNode {
  const exporting = useMutation({
    networkMode: "always",
    async mutationFn(format: Format) {
      download(
        `${slugOf(pack.name, "pack")}.${format}`,
        FORMATS[format].type,
        (await exportPack(pack, format)) as BlobPart,
      );
    },
  });
  const { latest, copy } = useCopy();
  const linked = latest && "text" in latest ? latest : undefined;
  const empty = pack.spells.length + Object.keys(pack.tables).length === 0;
  if (empty) return <p className="text-soft">There is nothing in this pack yet.</p>;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="btn btn-primary" onClick={() => copy("Link", linkTo(pack))}>
          Copy a link
        </button>
        {Object.entries(FORMATS).map(([format, { label }]) => (
          <button
            key={format}
            type="button"
            className="btn"
            aria-label={`Export as ${label}`}
            onClick={() => exporting.mutate(format as Format)}
          >
            {label}
          </button>
        ))}
      </div>
      <Failure of={exporting.error ?? (latest && "error" in latest ? latest.error : null)} />
      {linked && (
        <div>
          <input
            readOnly
            aria-label="Link to the pack"
            className="input"
            value={linked.text}
            onFocus={({ target }) => target.select()}
          />
          <p role="status" className="mt-1 text-sm text-soft">
            {linked.done && "Copied. "}The link holds the whole pack as it is now.
          </p>
        </div>
      )}
    </>
  );
}
