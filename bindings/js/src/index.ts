// Bundlers do not agree on how a package finds a file of its own, so the WebAssembly travels as JavaScript.
import { gzippedBase64 } from "./embedded.js";
import { type Golf, loadOnce, type Source } from "./loader.js";

export type * from "./external.js";

function unpack(): Promise<ArrayBuffer> {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Loads the library, by default from the package's own copy. Once that has succeeded, later calls give the same one. */
export function load(source?: Source): Promise<Golf> {
  return loadOnce(() => source ?? unpack());
}

export default load;
