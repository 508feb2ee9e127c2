import { listMetadata, SystemListPage, systemsWith } from "@/features/lists/list-page";

export const generateStaticParams = (): object[] => systemsWith("spells");
export const generateMetadata = listMetadata;
export default SystemListPage;
