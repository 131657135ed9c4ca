// The package without its copy of the WebAssembly, for a host that serves golf.wasm as a file.
import { type Golf, loadOnce, type Source } from "./loader.js";

export type * from "./api.js";
export type { Columns, ColumnsInput } from "./columns.js";
export type { Input } from "./description.js";
export type { Golf, Source } from "./loader.js";
export type { Mesh } from "./shape.js";
export type { HeightMap, MaterialMap, Trace } from "./world.js";

/** Loads the library. Once that has succeeded, later calls give the same one. */
export function load(source: Source): Promise<Golf> {
  return loadOnce(() => source);
}
