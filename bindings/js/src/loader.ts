// Compiles and starts the WebAssembly, once.
import * as api from "./api.js";
import { start } from "./heap.js";

/** The library's classes, functions and constants. */
export type Golf = Omit<typeof api, "WorldCalls" | "ShotCalls" | "PlayCalls">;

/** golf.wasm: where it is, its bytes, or compiled. */
export type Source = string | URL | BufferSource | WebAssembly.Module;

async function read(location: string | URL): Promise<BufferSource> {
  // Not an import, which a bundler would try to resolve for the browser.
  const files = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule?.("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(String(location))) {
    return files.readFile(String(location).startsWith("file:") ? new URL(location) : location);
  }
  const response = await fetch(location);
  if (!response.ok) throw new Error(`could not fetch ${String(location)}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

async function instantiate(source: Source): Promise<Golf> {
  const code = typeof source === "string" || source instanceof URL ? await read(source) : source;
  start(await WebAssembly.instantiate(code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code)));
  return api;
}

let loading: Promise<Golf> | undefined;

/** After a failure, the next call tries again. */
export function loadOnce(find: () => Source | Promise<Source>): Promise<Golf> {
  return (loading ??= Promise.resolve()
    .then(find)
    .then(instantiate)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
