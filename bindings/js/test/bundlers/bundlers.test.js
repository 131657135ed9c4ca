// bindings/tests/run copies this folder, and installs the package in it. No bundler is told anything about the package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import next from "next";
import { chromium } from "playwright-core";
import * as vite from "vite";
import { total } from "./total.js";

const FLAGS = `--disable-gpu --disable-quic --no-first-run --disable-sync --disable-background-networking
  --disable-component-update`.split(/\s+/);
process.env.NEXT_TELEMETRY_DISABLED = "1";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const browser = await chromium.launch({ executablePath, args: FLAGS });
after(() => browser.close());

/** The page must show the total that Node gets with no bundler. */
async function showsTotal(open) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await Promise.race([failure, open(page).then(() => page.locator("body", { hasText: /\S/ }).waitFor())]);
  assert.equal(await page.textContent("body"), await total());
  await page.close();
}

test("Vite 7's dev server", async (context) => {
  const server = await vite.createServer({ server: { host: "localhost", port: 0, watch: null } });
  context.after(() => server.close());
  await server.listen();
  await showsTotal((page) => page.goto(server.resolvedUrls.local[0]));
  assert.ok(existsSync("node_modules/.vite/deps/golf-physics.js"), "Vite has moved the module, as it does for users");
});

test("esbuild", async () => {
  for (const format of ["iife", "esm"]) {
    const { outputFiles } = await esbuild.build({
      entryPoints: ["page.js"],
      bundle: true,
      minify: true,
      write: false,
      format,
    });
    await showsTotal((page) => page.addScriptTag({ content: outputFiles[0].text, type: "module" }));
  }
});

test("a Next route, with webpack", async (context) => {
  // Vite has set it to "development".
  process.env.NODE_ENV = "production";
  execFileSync("node_modules/.bin/next", ["build", "--webpack", "--experimental-app-only"], { stdio: "inherit" });
  const app = next({ dev: false });
  await app.prepare();
  const server = createServer(app.getRequestHandler()).listen(0, "localhost");
  context.after(() => Promise.all([server.close(), app.close()]));
  await once(server, "listening");
  await showsTotal((page) => page.goto(`http://localhost:${server.address().port}/total`));
});
