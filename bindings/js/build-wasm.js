// Compiles the library's C functions to dist/golf.wasm, and copies that into dist/embedded.js.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
// Apart from the native build, so that neither waits for the other's lock.
const targetDirectory = resolve(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "wasm");

function run(program, commandLine, environment = {}) {
  try {
    const env = { ...process.env, ...environment };
    return execFileSync(program, commandLine, { cwd: root, env, stdio: ["ignore", "pipe", "inherit"] }).toString();
  } catch (error) {
    console.error(
      error.code === "ENOENT" ? `${program} was not found. Install Rust: https://rustup.rs` : error.message,
    );
    process.exit(1);
  }
}

if (!existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) {
  run("rustup", ["target", "add", TARGET]);
}
const flags = [
  "-Ctarget-feature=+simd128",
  // To stay under 350 KB with gzip, less of what copies code. None changes a result. Rust's own levels s and z give
  // more bytes, since they leave small generic functions as calls.
  ...["inline-threshold=10", "inlinehint-threshold=50", "unroll-threshold=30"].map(
    (option) => `-Cllvm-args=-${option}`,
  ),
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  "-Cstrip=symbols",
  "-Clink-arg=--compress-relocations",
  // A host's callbacks are added to the table of functions.
  "-Clink-arg=--export-table",
  "-Clink-arg=--growable-table",
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];
const build = `rustc --lib --release --locked --crate-type cdylib --target ${TARGET} --target-dir`.split(" ");
run("cargo", [...build, targetDirectory], {
  CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  // As one unit, no function is kept twice.
  CARGO_PROFILE_RELEASE_LTO: "fat",
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "1",
});

const wasm = join(import.meta.dirname, "dist/golf.wasm");
mkdirSync(dirname(wasm), { recursive: true });
copyFileSync(join(targetDirectory, TARGET, "release/golf.wasm"), wasm);
const gzipped = gzipSync(readFileSync(wasm), { level: 9 });
writeFileSync(join(dirname(wasm), "embedded.js"), `export const gzippedBase64 = "${gzipped.toString("base64")}";\n`);
console.error(`golf.wasm is ${gzipped.length} bytes with gzip`);
