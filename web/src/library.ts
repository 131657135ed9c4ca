// The package's main entry carries the WebAssembly inside it. As a file, the page and its workers share one download.
import { load } from "golf-physics/external";
import wasm from "golf-physics/golf.wasm?url";

export const loadLibrary = () => load(wasm);
