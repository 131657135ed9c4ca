// Compiles the library's C functions to dist/golf.wasm.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const root = resolve(import.meta.dirname, "../..");
// Apart from the native build, whose files cargo would take for those of the copy, and build again.
const targetDirectory = resolve(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "wasm");
const source = join(targetDirectory, "source");

function run(program, commandLine, environment = {}) {
  try {
    const env = { ...process.env, ...environment };
    return execFileSync(program, commandLine, { cwd: source, env, stdio: ["ignore", "pipe", "inherit"] }).toString();
  } catch (error) {
    console.error(
      error.code === "ENOENT" ? `${program} was not found. Install Rust: https://rustup.rs` : error.message,
    );
    process.exit(1);
  }
}

/** The files whose functions are too small or too hot to call. */
const INLINED = /\b(lane|wide|vector|quad|runge_kutta)\.rs$/;

/**
 * Native vector code is fast only if all of it is inlined, so the source forces that. WebAssembly does not need it, and
 * the copies would put the module far over its limit of 250 KB with gzip. No compiler flag lifts it, so we build from a
 * copy of the source without it. Inlining never changes a result.
 */
function copyWithLessInlining(path) {
  const [from, to] = [join(root, path), join(source, path)];
  if (statSync(from).isDirectory()) {
    for (const name of readdirSync(from)) if (name !== "target") copyWithLessInlining(join(path, name));
  } else if (/\.(rs|toml|lock)$/.test(path)) {
    const whole = readFileSync(from, "utf8");
    const text = INLINED.test(path) ? whole : whole.replaceAll(/#\[inline(\(always\))?\]/g, "");
    mkdirSync(dirname(to), { recursive: true });
    // An unchanged file keeps its date, so that cargo need not build again.
    if (!existsSync(to) || readFileSync(to, "utf8") !== text) writeFileSync(to, text);
  }
}

// The last three are only named by the manifest. The build script serves only native builds.
"Cargo.toml Cargo.lock src benches cli examples".split(" ").forEach(copyWithLessInlining);
if (!existsSync(run("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) {
  run("rustup", ["target", "add", TARGET]);
}
const flags = [
  "-Ctarget-feature=+simd128",
  // Less of inlining, unrolling and vectorised loops, for the size again.
  "-Cllvm-args=-inline-threshold=10",
  "-Cllvm-args=-inlinehint-threshold=100",
  "-Cllvm-args=-unroll-threshold=30",
  "-Cllvm-args=-jump-threading-threshold=1",
  "-Cno-vectorize-loops",
  "-Cstrip=symbols",
  "-Clink-arg=--compress-relocations",
  // A host's callbacks are added to the table of functions.
  "-Clink-arg=--export-table",
  "-Clink-arg=--growable-table",
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
];
const build = `rustc --lib --release --locked --crate-type cdylib --target ${TARGET} --target-dir`.split(" ");
run("cargo", [...build, targetDirectory], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });

const wasm = join(import.meta.dirname, "dist/golf.wasm");
mkdirSync(dirname(wasm), { recursive: true });
copyFileSync(join(targetDirectory, TARGET, "release/golf.wasm"), wasm);
console.error(`golf.wasm is ${gzipSync(readFileSync(wasm), { level: 9 }).length} bytes with gzip`);
