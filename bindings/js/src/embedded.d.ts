/** golf.wasm. build-wasm.js writes this module. */
export const gzippedBase64: string;
