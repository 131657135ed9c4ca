// Drives the built viewer in headless Chromium, and leaves screenshots in target/screenshots.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { load } from "golf-physics";
import { chromium } from "playwright-core";
import { preview } from "vite";

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
const FLAGS = `--use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-sync
  --disable-background-networking --disable-component-update`.split(/\s+/);

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const server = await preview({ base: "/some/folder/", preview: { host: "localhost", port: 0 } });
const [address] = server.resolvedUrls.local;
const browser = await chromium.launch({ executablePath, args: FLAGS });
const golf = await load();
after(() => Promise.all([browser.close(), server.close()]));

/** Every visit must raise no error, fetch nothing from elsewhere, and fit the window's width. */
async function visit(device, hash, play, prepare = () => {}) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  try {
    await page.addInitScript(prepare);
    await page.goto(address + hash);
    await page.waitForFunction(() => document.querySelector("#notice:not([hidden])")?.textContent !== "Loading…");
    await play(page);
    assert.deepEqual(faults, []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  } finally {
    await page.close();
  }
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();
// The timing is left out, since it means little beside a software renderer.
const photograph = (page, name) =>
  page.screenshot({
    style: "#speed { opacity: 0 }",
    path: join(import.meta.dirname, `../../target/screenshots/${name}.png`),
  });
const strokeEnds = (page) => shows(page, "#status", /from the cup|hole in one|Out of bounds|trapped/);

test("the range shows the library's figures, and follows its controls", () =>
  visit(DESKTOP, "", async (page) => {
    await shows(page, "#speed", /^10,000 shots in \d+ ms$/);
    await photograph(page, "range");

    await page.selectOption("#club", { label: "7-iron" });
    await page.selectOption("#surface", { label: "Green" });
    await page.fill("#vWind", "12");
    const { club, swing } = golf.clubPreset(golf.ClubPreset.IRON_7);
    const [world, libgolf] = [new golf.World(), new golf.World(golf.Physics.LIBGOLF_4_6)];
    world.setGround(golf.surfacePreset(golf.SurfacePreset.GREEN));
    for (const each of [world, libgolf]) each.setAtmosphere({ temp: 70, vWind: 12, phiWind: 90 });
    const [ours, theirs] = [world, libgolf].map((each) => each.simulate(golf.strike(club, swing)).totalYd);
    await shows(page, "#totalYd .realistic", `${ours.toFixed(1)}yd`);
    await shows(page, "#totalYd .libgolf", `${theirs.toFixed(1)}yd`);
    await page.selectOption("#units", "metres");
    await shows(page, "#totalYd .realistic", `${(ours * 0.9144).toFixed(1)}m`);
    await page.click("text=Side");
    await photograph(page, "range-side");

    await page.selectOption("#units", "yards");
    await page.fill("#ballSpeedMph", "900");
    await shows(page, "#error", "Ball speed must be a number from 0 to 500 mph.");
    await page.fill("#ballSpeedMph", "");
    await shows(page, "#error", "Ball speed must be a number");
    await page.getByRole("slider", { name: "Ball speed" }).press("End");
    await page.locator("#error").waitFor({ state: "hidden" });
    assert.equal(await page.inputValue("#ballSpeedMph"), "220");
  }));

test("mini-golf is played by mouse and keyboard, and the caddie's line drops", () =>
  visit(DESKTOP, "#mini-golf", async (page) => {
    await page.mouse.move(800, 400);
    await page.mouse.down();
    await page.mouse.move(830, 440);
    await page.mouse.up();
    await strokeEnds(page);
    await shows(page, "#strokes", /^1$/);

    for (const key of ["r", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    assert.deepEqual([await page.inputValue("#aim"), await page.inputValue("#pace")], ["2", "12.5"]);
    await page.keyboard.press("h");
    await shows(page, "#status", "This line drops");
    await photograph(page, "mini-golf");
    await page.keyboard.press("Space");
    await shows(page, "#status", "A hole in one!");
    await photograph(page, "mini-golf-holed");

    await page.click("#restart");
    await page.fill("#pace", "99");
    await page.click("#putt");
    await shows(page, "#status", "Speed must be a number from 0.1 to 18 mph.");
  }));

test("both work by touch on a phone", () =>
  visit(PHONE, "", async (page) => {
    await shows(page, "#carryYd", "yd");
    await photograph(page, "range-phone");
    await page.tap("text=Mini-golf");
    await shows(page, "#status", "Drag back");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 180, y: 300 });
    await touch("touchMove", { x: 200, y: 330 });
    await photograph(page, "mini-golf-phone");
    await touch("touchEnd");
    await strokeEnds(page);
    await shows(page, "#strokes", /^1$/);
  }));

test("a browser with no WebGL is told so", () =>
  visit(
    PHONE,
    "",
    (page) => shows(page, "#notice", "needs WebGL 2"),
    () => (HTMLCanvasElement.prototype.getContext = () => null),
  ));
