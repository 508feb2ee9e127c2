import { EntryPage, entriesIn, entryMetadata } from "@/features/reference/entry-page";

export const generateStaticParams = (): Promise<object[]> => entriesIn("spells");
export const generateMetadata = entryMetadata;
export default EntryPage;
