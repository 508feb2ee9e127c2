import { preflight } from "@/api/http/exchange";
import { handleRpc } from "@/api/http/rpc";

export { handleRpc as GET, handleRpc as POST, preflight as OPTIONS };
