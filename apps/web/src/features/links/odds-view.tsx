import type { SystemId } from "@grimoire/engine/systems";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, use, useSyncExternalStore } from "react";
import { useDescription } from "@/client/queries";
import type { Sheet } from "@/features/casters/seat";
import { InLink } from "@/features/casters/store";
import { NamedCaster, useCaster } from "@/features/casters/use-caster";
import { currentShelf, loadShelf } from "@/features/homebrew/packs";
import { SentShelf } from "@/features/homebrew/use-homebrew";
import { Boundary } from "@/features/shell/live";
import { ChartLink } from "@/ui/chart-footer";
import { Copied, useCopy } from "@/ui/copy";
import { Icon } from "@/ui/icons";
import { currentSettings, SentSettings, SettingScope } from "@/ui/setting";
import { FromLink, Unopened } from "./link-notices";
import type { OpenedOdds } from "./open-odds";
import { resultsIn } from "./results";
import { ODDS_HASH, useOddsLink } from "./use-odds-link";

interface Props {
  system: SystemId;
  /** A tool's slug, an entry's id, or "list". */
  view: string;
  /** Names a further part of a view that is elsewhere on the page. It shares that view's link, button and notice. */
  part?: string;
  /** It stands in a wrapping row, so its button is an icon at the row's end. */
  inRow?: boolean;
  children: ReactNode;
}

const NO_SETTINGS = new Map<string, unknown>();

const COPY = "Copy link to these odds";

function CopyLink({ linkOf, inRow }: Pick<Props, "inRow"> & { linkOf(): Promise<string> }): ReactNode {
  const { latest, copy, dismiss } = useCopy();
  return (
    <div className={`${inRow ? "contents" : "flex flex-wrap items-center gap-x-3"} print:hidden`}>
      <button
        type="button"
        className={inRow ? "btn btn-quiet absolute top-0 right-0" : "link min-h-10 text-sm"}
        aria-label={COPY}
        title={inRow ? COPY : undefined}
        onClick={() => copy("Link", linkOf())}
        onBlur={dismiss}
      >
        {inRow ? <Icon name="link" /> : COPY}
      </button>
      <Copied of={latest} />
    </div>
  );
}

function Linkable({ system, view, part, inRow, children }: Props): ReactNode {
  const { sheet, switches } = useCaster(system);
  const { rulesVersion } = useDescription(system);
  const sentShelf = use(SentShelf);
  const cache = useQueryClient().getQueryCache();

  async function linkOf(): Promise<string> {
    const shown = { system, view, rulesVersion, switches, settings: currentSettings(), results: resultsIn(cache) };
    const [{ packOdds }] = await Promise.all([import("./odds-link"), loadShelf()]);
    const packed = await packOdds({ ...shown, sheet: sheet as Sheet, packs: (sentShelf ?? currentShelf()).packs });
    return new URL(`#${ODDS_HASH}${packed}`, window.location.href).href;
  }

  return (
    <ChartLink value={linkOf}>
      {part ? <SettingScope name={part}>{children}</SettingScope> : children}
      {!part && <CopyLink linkOf={linkOf} inRow={inRow} />}
    </ChartLink>
  );
}

function Sent({ opened, ...props }: Props & { opened: OpenedOdds }): ReactNode {
  const seat = useSyncExternalStore(opened.subscribe, opened.seat);
  return (
    <InLink value>
      <NamedCaster value={{ seat, act: opened.act }}>
        <SentShelf value={opened.shelf}>
          {/* Once the reader plays on, a part that is drawn afresh starts from the sheet as it then stands. */}
          <SentSettings value={seat.done > 0 ? NO_SETTINGS : opened.settings}>
            {!props.part && (
              <div className={props.inRow ? "order-last mb-2 w-full" : "mt-2.5 lg:mb-1"}>
                <FromLink {...opened} />
              </div>
            )}
            <Linkable {...props} />
          </SentSettings>
        </SentShelf>
      </NamedCaster>
    </InLink>
  );
}

/** Gives the odds within it a link. On a page opened by one, it draws them for the link's caster and set-up. */
export function OddsView(props: Props): ReactNode {
  const { hash, opened } = useOddsLink();
  if (!opened) {
    return (
      <SentSettings value={NO_SETTINGS}>
        <Linkable {...props} />
      </SentSettings>
    );
  }
  if (opened instanceof Error) return !props.part && <Unopened message={opened.message} />;
  if (opened.link.system !== props.system || opened.link.view !== props.view) {
    return !props.part && <Unopened message="This link cannot be opened: it was made for another page." />;
  }
  return (
    <Boundary
      key={hash}
      instead={({ message }) => (
        <Unopened
          message={`This link cannot be opened: its set-up does not fit this page (${message.slice(0, 200)}).`}
        />
      )}
    >
      <Sent opened={opened} {...props} />
    </Boundary>
  );
}
