import type { Entry } from "@grimoire/content";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useLibrary } from "@/features/search/library";
import { Failure } from "@/ui/notices";
import { markdownOf } from "./markdown";

/** Copies an entry as soon as it is drawn. Where the clipboard refuses, it shows the text to copy by hand. */
export default function CopyMarkdown({ entry }: { entry: Entry }): ReactNode {
  const library = useLibrary();
  const [copied, setCopied] = useState<boolean>();
  const { data: markdown, error } = useQuery({
    queryKey: ["markdown", entry],
    queryFn: async () => markdownOf(await library.ask((api) => api.writeup.query({ entry }))),
  });
  useEffect(() => {
    if (!markdown) return;
    // A page served over plain HTTP has no clipboard at all.
    const copy = async (): Promise<void> => navigator.clipboard.writeText(markdown);
    copy().then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }, [markdown]);

  if (copied !== false) return error ? <Failure of={error} /> : copied && <span className="text-boon">Copied.</span>;
  return (
    <label className="block">
      <span className="label">This browser would not copy it. Here is the Markdown to copy by hand.</span>
      <textarea readOnly rows={10} className="input" value={markdown} onFocus={({ target }) => target.select()} />
    </label>
  );
}
