import { join } from "node:path";
import { runnerImport } from "vite";

/** Imports one of the viewer's TypeScript files. */
export const source = async (file) => (await runnerImport(join(import.meta.dirname, "../src", file))).module;
