import type { Entry } from "@grimoire/content";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLibrary } from "@/features/search/library";
import { Copied, useCopy } from "@/ui/copy";
import { Failure } from "@/ui/notices";
import { markdownOf } from "./markdown";

/** Copies an entry as soon as it is drawn. Where the clipboard refuses, it shows the text to copy by hand. */
export default function CopyMarkdown({ entry }: { entry: Entry }): ReactNode {
  const library = useLibrary();
  const { latest, copy } = useCopy();
  const { data: markdown, error } = useQuery({
    queryKey: ["markdown", entry],
    queryFn: async () => markdownOf(await library.ask((api) => api.writeup.query({ entry }))),
  });
  useEffect(() => {
    if (markdown) copy("Markdown", markdown);
  }, [markdown, copy]);
  return error ? <Failure of={error} /> : <Copied of={latest} />;
}
