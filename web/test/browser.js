// Serves the built viewer, and visits it in headless Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const DESKTOP = { viewport: { width: 960, height: 600 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const FLAGS = `--use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic --no-first-run --disable-sync
  --disable-background-networking --disable-component-update`.split(/\s+/);

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const server = await preview({ base: "/some/folder/", preview: { host: "localhost", port: 0 } });
export const [address] = server.resolvedUrls.local;
const browser = await chromium.launch({ executablePath, args: FLAGS });
export const close = () => Promise.all([browser.close(), server.close()]);

/**
 * Runs in the page. Drawing in software is slow, so WebGL draws only while `isDrawing`, and frames are few.
 * The page's time runs `timeScale` times as fast as real time.
 */
function economise() {
  Object.assign(window, { isDrawing: false, timeScale: 10 });
  const { prototype } = WebGL2RenderingContext;
  for (const name of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = prototype[name];
    prototype[name] = function (...parameters) {
      if (window.isDrawing) draw.apply(this, parameters);
    };
  }
  const waiting = [];
  let time = 0;
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  setInterval(() => {
    time += 50 * window.timeScale;
    for (const callback of waiting.splice(0)) callback(time);
  }, 50);
}

/** Every visit must raise no error and fetch nothing from elsewhere. `arrive` may stand in for opening the page. */
export async function visit(device, hash, play, arrive = (page) => page.goto(address + hash)) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  page.setDefaultTimeout(90_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  try {
    await page.addInitScript(economise);
    await arrive(page);
    await loaded(page);
    await play(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

export const loaded = (page) => page.locator("#notice", { hasText: "Loading…" }).waitFor({ state: "hidden" });
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();
export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** An element's text, once the page has caught up with its controls. */
export async function textOf(page, selector) {
  await nextFrame(page);
  return page.textContent(selector);
}

/** Keeps back the files that match until the returned function is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Draws one frame, and gives for each [red, green, blue] the pixels of about that colour, as [x, y] in the window. */
export function draw(page, ...colours) {
  return page.evaluate(async (colours) => {
    window.isDrawing = true;
    // The viewer draws anew at this event.
    dispatchEvent(new Event("hashchange"));
    await new Promise(requestAnimationFrame);
    window.isDrawing = false;

    const view = document.getElementById("view");
    const { left, top, width, height } = view.getBoundingClientRect();
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(view, 0, 0, width, height);
    const image = pen.getImageData(0, 0, width, height);
    return colours.map((colour) => {
      const found = [];
      for (let pixel = 0; pixel < image.data.length / 4; pixel++) {
        if (!colour.every((level, channel) => Math.abs(image.data[4 * pixel + channel] - level) < 8)) continue;
        found.push([left + (pixel % image.width), top + Math.floor(pixel / image.width)]);
      }
      return found;
    });
  }, colours);
}

/** The box that holds the pixels. */
export function boundsOf(pixels) {
  assert.ok(pixels.length > 0, "nothing of that colour is drawn");
  const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Each step gives the [x, y] of every finger that is down. They all lift after the last. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of [...steps, []]) {
    const type = fingers.length > down ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    down = fingers.length;
  }
  await session.detach();
}

export async function drag(page, from, ...through) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of through) await page.mouse.move(...point);
  await page.mouse.up();
}

/** Runs in the page, and lists the text that is under 11 px or cut off, and the controls too narrow for theirs. */
function layoutFaults() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent)) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < 11) faults.push(`"${text.data}" is small`);
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    for (const holder of ["main, aside, header", "#readout", "button", ".slider > div"].map((kind) =>
      parent.closest(kind),
    )) {
      const room = holder?.getBoundingClientRect() ?? box;
      const spills = holder?.matches("main") && (box.top < room.top || box.bottom > room.bottom);
      if (spills || box.left < room.left - 0.5 || box.right > room.right + 0.5)
        faults.push(`"${text.data}" is cut off`);
    }
  }
  for (const control of [...document.querySelectorAll("input[type=text], select")].filter(isShown)) {
    const [{ width, right }, style] = [control.getBoundingClientRect(), control.style.cssText];
    Object.assign(control.style, { fieldSizing: "content", width: "max-content", position: "absolute" });
    if (right > innerWidth || control.getBoundingClientRect().width > width + 0.5)
      faults.push(`#${control.id} is cut off`);
    control.style.cssText = style;
  }
  return faults;
}

export async function assertFitsEveryWindow(page) {
  const windows = [
    "320x568",
    "375x667",
    "480x320",
    "568x320",
    "600x900",
    "667x375",
    "768x1024",
    "844x390",
    "901x700",
    "960x600",
  ];
  for (const size of windows) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await page.evaluate(() => dispatchEvent(new Event("hashchange")));
    await nextFrame(page);
    assert.deepEqual(await page.evaluate(layoutFaults), [], size);
  }
}
