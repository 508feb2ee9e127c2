import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { plural } from "@/ui/format";
import { Link } from "@/ui/link";
import { Failure } from "@/ui/notices";
import { HitView, hitPath } from "./hit";
import { useLibrary } from "./library";

const FIRST = 10;
const MOST = 100;

interface Props {
  q: string;
  /** The listbox's id. The highlighted option's is this and `steps`. */
  id: string;
  /** How far the arrow keys have moved the highlight. It wraps round. */
  steps: number;
  /** Enter was pressed, perhaps before the results came. */
  entered: boolean;
  onListed(listed: boolean): void;
  onGo(): void;
}

export default function Results({ q, id, steps, entered, onListed, onGo }: Props): ReactNode {
  const { ask, edition } = useLibrary();
  const router = useRouter();
  const [widened, setWidened] = useState<string>();
  // With nothing typed it still asks, so that the indexes are built before the first letter.
  const limit = q ? (widened === q ? MOST : FIRST) : 0;
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["search", edition, q, limit],
    queryFn: async () => ({ q, ...(await ask(({ search }) => search.query({ q, limit }))) }),
    placeholderData: keepPreviousData,
  });
  const hits = (q && data?.items) || [];
  const active = hits.at(steps % hits.length);
  const listed = hits.length > 0;

  const highlighted = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (steps !== 0) highlighted.current?.scrollIntoView({ block: "nearest" });
  }, [steps]);
  useEffect(() => onListed(listed), [listed, onListed]);
  useEffect(() => {
    if (!entered || isPlaceholderData || !active) return;
    router.push(hitPath(active));
    onGo();
  }, [entered, isPlaceholderData, active, router, onGo]);

  if (!q) return null;
  if (error) return <Failure of={error} />;
  if (!data?.q) return <Searching />;
  return (
    <div data-answers={data.q}>
      {listed && (
        <div id={id} role="listbox" aria-label="Results">
          {hits.map((hit, at) => (
            <Link
              key={at}
              ref={hit === active ? highlighted : undefined}
              id={hit === active ? `${id}${steps}` : undefined}
              role="option"
              aria-selected={hit === active}
              href={hitPath(hit)}
              onClick={onGo}
              className="block rounded-lg px-2.5 py-2 hover:bg-wash/60 aria-selected:bg-wash"
            >
              <HitView hit={hit} />
            </Link>
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-5 px-2.5 text-sm text-soft *:py-2">
        <p role="status">
          {listed ? plural(data.total, "result") : `Nothing matches “${data.q}”. Try fewer words, or what it does.`}
        </p>
        {data.total > hits.length && limit < MOST && (
          <button type="button" className="link" onClick={() => setWidened(q)}>
            Show more
          </button>
        )}
        {(hits.some(({ kind }) => kind === "entry") || /\w[:<>=]/.test(q)) && (
          <Link href={`/spells?${new URLSearchParams({ q })}`} className="link" onClick={onGo}>
            Open as a list, with odds
          </Link>
        )}
      </div>
    </div>
  );
}

function Searching(): ReactNode {
  return (
    <p aria-busy className="p-2.5 text-soft">
      Searching…
    </p>
  );
}
