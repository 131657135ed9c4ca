// Usage: node wasm.mjs MODULE. Fails unless the module gives the recorded hash.
import assert from "node:assert";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const hash = BigInt.asUintN(64, instance.exports.determinism_hash()).toString(16).padStart(16, "0");
console.log(`hash ${hash}: WebAssembly`);
assert.strictEqual(hash, readFileSync(new URL("hash.txt", import.meta.url), "utf8").trim());
