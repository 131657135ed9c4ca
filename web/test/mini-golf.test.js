import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "golf-physics";
import { Vector3 } from "three";
import {
  assertFitsEveryWindow,
  close,
  DESKTOP,
  drag,
  draw,
  holdBack,
  nextFrame,
  PHONE,
  shows,
  textOf,
  touch,
  visit,
} from "./browser.js";
import { source } from "./source.js";

after(close);
const golf = await load();
const { buildWorld, MILL, TEE } = await source("mini/hole.ts");
const { FollowingCamera } = await source("mini/camera.ts");
const [WHITE, HINT] = [
  [0xff, 0xff, 0xff],
  [0xff, 0xcf, 0x4a],
];

const setTimeScale = (page, scale) => page.evaluate((scale) => (window.timeScale = scale), scale);
const strokeEnds = (page) => shows(page, "#status", /from the cup|[Hh]oled? in|Out of bounds|trapped/);
const strokeIn = async (page) => [await page.inputValue("#aim"), await page.inputValue("#pace")];

/** Putts with the sails where they start. */
async function puttFromTee(page, aim, speed) {
  await setTimeScale(page, 0);
  await page.click("#restart");
  await page.fill("#aim", `${aim}`);
  await page.fill("#pace", `${speed}`);
  await page.keyboard.press("Enter");
  await setTimeScale(page, 10);
  await strokeEnds(page);
}

/** Where in the window a point of the course is drawn, while the ball lies at `lie`. */
async function onScreen(page, lie, point) {
  const view = await page.locator("#view").boundingBox();
  const camera = Object.assign(new FollowingCamera(), { aspect: view.width / view.height });
  camera.updateProjectionMatrix();
  globalThis.matchMedia = () => ({ matches: true });
  camera.follow(new Vector3(lie.x, lie.y, 0.07), view.height, Infinity);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  return [view.x + ((1 + x) * view.width) / 2, view.y + ((1 - y) * view.height) / 2];
}

/** A straight putt from the tee that stops under the mill's tower. */
function puttIntoMill() {
  const world = buildWorld(golf);
  for (let hundredths = 900; hundredths <= 1800; hundredths += 2) {
    const speed = hundredths / 100;
    const { end, endPosition: lie } = world.simulate({ ballSpeedMph: speed, startX: TEE.x, startY: TEE.y });
    const isInside = Math.abs(lie.x - MILL.hub.x - 0.85) < 0.4 && Math.abs(lie.y - MILL.hub.y) < 0.3 && lie.z < 0.01;
    if (end === golf.End.REST && isInside) return { speed, lie };
  }
  assert.fail("no straight putt stops inside the mill");
}

test("mini-golf, by mouse and keyboard", (suite) =>
  visit(DESKTOP, "#mini-golf", async (page) => {
    await suite.test("a caddie that cannot load says so, and can be asked again", async () => {
      await page.route("**/caddie.worker*", (route) => route.abort(), { times: 1 });
      await page.click("#hint");
      await shows(page, "#status", "The caddie could not answer.");
      assert.ok(await page.isEnabled("#hint"));
    });

    await suite.test("the page stays live while the caddie thinks, and a late answer is dropped", async () => {
      const release = await holdBack(page, "**/caddie.worker*");
      await page.keyboard.press("h");
      assert.equal(await textOf(page, "#status"), "The caddie is thinking…");
      await puttFromTee(page, -16, 2.5);
      await page.evaluate(() => {
        window.said = [];
        const note = (changes) => window.said.push(...changes.map(({ addedNodes }) => addedNodes[0].data));
        new MutationObserver(note).observe(document.getElementById("status"), { childList: true });
      });
      await page.keyboard.press("h");
      release();
      await shows(page, "#status", "Caddie: This line");
      assert.equal((await page.evaluate(() => window.said)).filter((text) => text.startsWith("Caddie")).length, 1);
    });

    await suite.test("the caddie's putt is safe, and does what it says", async () => {
      await puttFromTee(page, -24, 2);
      await page.click("#hint");
      await shows(page, "#status", "Caddie: This line");
      const [, feet] = /leaves ([\d.]+) ft/.exec(await page.textContent("#status")) ?? [];
      await page.keyboard.press("Space");
      await strokeEnds(page);
      assert.equal(await page.textContent("#status"), feet ? `${feet} ft from the cup.` : "Holed in 2: a birdie!");
    });

    await suite.test("a hint and its message go at any change of the stroke", async () => {
      await page.keyboard.press("r");
      for (const change of [
        () => page.keyboard.press("ArrowLeft"),
        () => page.fill("#pace", "12"),
        () => page.getByRole("slider", { name: "Aim" }).press("ArrowRight"),
      ]) {
        await page.click("#hint");
        await shows(page, "#status", "This line drops");
        await change();
        assert.match(await textOf(page, "#status"), /^Drag back/);
      }
      const [dashes] = await draw(page, HINT);
      await page.keyboard.press("h");
      await shows(page, "#status", "This line drops");
      assert.ok((await draw(page, HINT))[0].length > dashes.length + 200);
    });

    await suite.test("nothing is cut off or small, in any window", () => assertFitsEveryWindow(page));

    await suite.test("the caddie's line from the tee drops", async () => {
      await page.keyboard.press("Space");
      await strokeEnds(page);
      assert.equal(await page.textContent("#status"), "A hole in one!");
    });

    await suite.test("Space putts once, after a button, a slider or a box, and when held", async () => {
      await page.click("#restart");
      const before = [
        () => page.keyboard.press("ArrowDown"),
        () => page.getByRole("slider", { name: "Speed" }).press("Home"),
        () => page.fill("#pace", "0,5"),
      ];
      for (const [strokes, use] of before.entries()) {
        await use();
        await page.keyboard.down("Space");
        await strokeEnds(page);
        // It is still down, so this is a repeat.
        await page.keyboard.down("Space");
        await page.keyboard.up("Space");
        assert.equal(await textOf(page, "#strokes"), `${strokes + 1}`);
      }
      await page.keyboard.down("Enter");
      await strokeEnds(page);
      await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      assert.equal(await textOf(page, "#strokes"), "4");
    });

    await suite.test("a bad box costs no stroke", async () => {
      await page.click("#restart");
      await page.fill("#pace", "99");
      await page.click("#putt");
      await shows(page, "#status", "Speed must be a number from 0.1 to 18 mph.");
      assert.equal(await page.textContent("#strokes"), "0");
    });

    await suite.test("a drag aims along the line of the carpet that it follows", async () => {
      for (const [from, to, aim] of [
        [[0, 5.4, 0], [0, 2, 0], 0],
        [[11, 13, 0], [11, 9, 0], 0],
        [[8, 4, 0], [5, 1, 0], 45],
      ]) {
        await page.click("#restart");
        await nextFrame(page);
        await drag(page, await onScreen(page, TEE, from), await onScreen(page, TEE, to));
        assert.ok(Math.abs((await page.inputValue("#aim")) - aim) < 0.1, await page.inputValue("#aim"));
        assert.notEqual(await page.textContent("#strokes"), "0");
      }
    });

    await suite.test("a ball inside the mill shows, with its line", async () => {
      const { speed, lie } = puttIntoMill();
      await puttFromTee(page, 0, speed);
      await page.fill("#aim", "90");
      const [white] = await draw(page, WHITE);
      // The line starts at the ball's centre, so a point behind that is the ball's alone.
      for (const [part, ahead] of Object.entries({ ball: -0.05, line: 0.4 })) {
        const [atX, atY] = await onScreen(page, lie, [lie.x + ahead, lie.y, 0.07]);
        assert.ok(
          white.some(([x, y]) => Math.hypot(x - atX, y - atY) < 2),
          `the ${part} is hidden`,
        );
      }
    });
  }));

test("mini-golf on a phone: a drag putts, and a pinch does not", () =>
  visit(PHONE, "", async (page) => {
    await page.tap("text=Mini-golf");
    await shows(page, "#status", "Drag back");
    await touch(
      page,
      [[180, 250]],
      [[170, 270]],
      [
        [170, 270],
        [220, 220],
      ],
      [
        [120, 320],
        [270, 170],
      ],
    );
    await touch(page, [[180, 250]], [[200, 300]], [[181, 251]]);
    assert.deepEqual([await textOf(page, "#strokes"), ...(await strokeIn(page))], ["0", "0", "13"]);
    await touch(page, [[180, 300]], [[200, 330]]);
    await strokeEnds(page);
    assert.equal(await page.textContent("#strokes"), "1");
  }));
