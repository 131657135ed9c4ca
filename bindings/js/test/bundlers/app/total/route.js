import { total } from "../../total.js";

export const GET = async () => new Response(await total(), { headers: { "content-type": "text/html" } });
