import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "golf-physics";
import {
  address,
  assertFitsEveryWindow,
  boundsOf,
  close,
  DESKTOP,
  drag,
  draw,
  holdBack,
  loaded,
  PHONE,
  shows,
  textOf,
  touch,
  visit,
} from "./browser.js";

after(close);
const golf = await load();
const [TRACER, WIND] = [
  [0xff, 0xcf, 0x4a],
  [0x5f, 0xe0, 0xff],
];
const SHOT = { ballSpeedMph: 150, launchAngleDeg: 12, directionDeg: 0, totalSpinRpm: 3000, spinAxisDeg: 0 };
const LAUNCH = { ballSpeedMph: 150, launchAngleDeg: 12, backspinRpm: 3000 };

async function fill(page, boxes) {
  for (const [id, text] of Object.entries(boxes)) await page.fill(`#${id}`, `${text}`);
}
const figure = async (page, field, physics = "realistic") => parseFloat(await textOf(page, `#${field} .${physics}`));

function simulate(launch, { weather, ground, physics } = {}) {
  const world = new golf.World(physics);
  world.setAtmosphere({ temp: 70, ...weather });
  if (ground) world.setGround(ground);
  return world.simulate(launch);
}

async function assertPlays(page, launch, setting = {}, unitsPerYard = 1) {
  const physics = setting.physics === golf.Physics.LIBGOLF_4_6 ? "libgolf" : "realistic";
  const summary = simulate(launch, setting);
  for (const field of ["carryYd", "totalYd", "totalOfflineYd"]) {
    assert.equal(await figure(page, field, physics), Number(Math.abs(summary[field] * unitsPerYard).toFixed(1)), field);
  }
}

test("the range, by mouse and keyboard", (suite) =>
  visit(DESKTOP, "", async (page) => {
    await suite.test("it opens on the driver's preset, and a club's name means its preset", async () => {
      const { club, swing } = golf.clubPreset(golf.ClubPreset.DRIVER);
      assert.equal(await page.inputValue("#club"), "DRIVER");
      // The boxes round the speed and the angle to a tenth.
      assert.ok(Math.abs((await figure(page, "carryYd")) - simulate(golf.strike(club, swing)).carryYd) < 0.4);
      assert.equal(await figure(page, "totalOfflineYd"), 0);
      await page.fill("#spinAxisDeg", "5");
      assert.equal(await page.inputValue("#club"), "");
      await page.fill("#spinAxisDeg", "0");
      assert.equal(await page.inputValue("#club"), "DRIVER");
    });

    await suite.test("the tracers and the cloud are named", async () => {
      await shows(page, "#legend", /golf-physics\s+libgolf\s+10,000 landings in \d+ ms/);
      await page.uncheck("#cloud");
      await page.locator("#cloud-key").waitFor({ state: "hidden" });
    });

    await suite.test("right is positive, and a monitor's letter is read or refused", async () => {
      await fill(page, SHOT);
      for (const [text, side, letter] of [
        ["15", "right", "R"],
        ["15L", "left", "L"],
        ["15 R", "right", "R"],
      ]) {
        await page.fill("#spinAxisDeg", text);
        assert.match(await textOf(page, "#totalOfflineYd .realistic"), new RegExp(`^\\d\\d\\.\\dyd ${letter}`));
        assert.equal(await page.textContent("#spinAxisDeg-words"), `curves ${side}`);
      }
      const axis = (15 * Math.PI) / 180;
      await assertPlays(page, { ...LAUNCH, backspinRpm: 3000 * Math.cos(axis), sidespinRpm: -3000 * Math.sin(axis) });
      await fill(page, { spinAxisDeg: 0, directionDeg: "3L", totalSpinRpm: "800R" });
      await assertPlays(page, { ...LAUNCH, directionDeg: -3 });
      assert.equal(await page.textContent("#directionDeg-words"), "starts left");
      await shows(page, "#totalSpinRpm-refusal", "Total spin must be a number from 0 to 50000 rpm.");
    });

    await suite.test("what is shown is played, in either units", async () => {
      await fill(page, {
        ...SHOT,
        launchAngleDeg: "12.25",
        directionDeg: "2,5",
        totalSpinRpm: "3,000",
        vWind: "12.25",
      });
      const launch = { ...LAUNCH, launchAngleDeg: 12.25, directionDeg: 2.5 };
      await page.selectOption("#units", "metres");
      const boxes = () =>
        Promise.all(["ballSpeedMph", "launchAngleDeg", "vWind"].map((id) => page.inputValue(`#${id}`)));
      assert.deepEqual(await boxes(), ["241.4", "12.25", "19.71"]);
      const weather = { vWind: 19.71 / 1.609344, phiWind: 180, temp: 21.11 * 1.8 + 32 };
      await assertPlays(page, { ...launch, ballSpeedMph: 241.4 / 1.609344 }, { weather }, 0.9144);
      await page.selectOption("#units", "yards");
      assert.deepEqual(await boxes(), ["150", "12.25", "12.25"]);
    });

    await suite.test("a bad box says so, and the other controls still work", async () => {
      await fill(page, { ...SHOT, vWind: 0 });
      await page.fill("#ballSpeedMph", "");
      await page.keyboard.type("900");
      await shows(page, "#ballSpeedMph-refusal", "Ball speed must be a number from 0 to 500 mph. For now it is 150.");
      await page.fill("#launchAngleDeg", "20");
      await assertPlays(page, { ...LAUNCH, launchAngleDeg: 20 });
      await page.getByRole("slider", { name: "Ball speed" }).press("End");
      await page.locator("#ballSpeedMph-refusal").waitFor({ state: "hidden" });
      await assertPlays(page, { ...LAUNCH, launchAngleDeg: 20, ballSpeedMph: 220 });
    });

    await suite.test("the wind is told in words, and drawn", async () => {
      await fill(page, SHOT);
      await page.click("text=Above");
      assert.deepEqual(await draw(page, WIND), [[]]);
      // From above, downrange is up the screen.
      for (const [from, phiWind, words, downwind] of [
        [0, 180, "Headwind 20 mph", [0, 1]],
        [180, 0, "Tailwind 20 mph", [0, -1]],
        ["90R", -90, "Across 20 mph from the right", [-1, 0]],
      ]) {
        await fill(page, { vWind: 20, windFromDeg: from });
        await shows(page, "#wind", words);
        await assertPlays(page, LAUNCH, { weather: { vWind: 20, phiWind } });
        await assertPlays(page, LAUNCH, { weather: { vWind: 20, phiWind }, physics: golf.Physics.LIBGOLF_4_6 });
        // An arrow has more of its area in the half that holds its head.
        const along = (await draw(page, WIND))[0].map(([x, y]) => x * downwind[0] + y * downwind[1]);
        const middle = (Math.min(...along) + Math.max(...along)) / 2;
        assert.ok(along.filter((each) => each > middle).length > 0.57 * along.length, words);
      }
      await page.fill("#windFromDeg", "-30");
      await shows(page, "#wind", "Headwind 17.3 mph · across 10 mph from the left");
    });

    await suite.test("it takes the lie and the moisture", async () => {
      await fill(page, { ...SHOT, vWind: 0, sitting: 50, wetness: 25, behindIn: 0.5, moisture: -80 });
      await page.selectOption("#lie", { label: "Rough" });
      await page.selectOption("#surface", { label: "First cut" });
      const conditions = { sitting: 0.5, wetness: 0.25, behindIn: 0.5 };
      const launch = golf.launchApplyLie({ ...LAUNCH }, golf.SurfacePreset.ROUGH, conditions);
      const ground = golf.surfaceSetMoisture(golf.surfacePreset(golf.SurfacePreset.FIRST_CUT), -0.8);
      await assertPlays(page, launch, { ground });
      await shows(page, "#from-lie", `From this lie: ${launch.ballSpeedMph.toFixed(1)} mph`);
      await shows(page, "#moisture-words", "baked");
      await fill(page, { sitting: 0, wetness: 0, behindIn: 0, moisture: 0 });
      await page.selectOption("#lie", { label: "Tee" });
    });

    await suite.test("a new shot is framed, after a click, a drag or a zoom", async () => {
      const [view, figures] = await Promise.all(["#view", "#readout"].map((id) => page.locator(id).boundingBox()));
      await page.click("text=Behind");
      for (const [move, pressed] of [
        [() => page.mouse.click(600, 400), 1],
        [() => drag(page, [600, 400], [700, 420]).then(() => page.mouse.wheel(0, -600)), 0],
      ]) {
        await page.selectOption("#club", { label: "Pitching wedge" });
        await textOf(page, "#carryYd");
        await move();
        await page.selectOption("#club", { label: "Driver" });
        const { left, right, top, bottom } = boundsOf((await draw(page, TRACER))[0]);
        assert.ok(left > view.x + 10 && right < view.x + view.width - 10, `from ${left} to ${right}`);
        assert.ok(top > figures.y + figures.height && bottom < view.height - 10, `from ${top} down to ${bottom}`);
        assert.equal(await page.locator("#cameras [aria-pressed=true]").count(), pressed);
      }
    });

    await suite.test("nothing is cut off or small, in any window", async () => {
      await page.check("#cloud");
      await page.selectOption("#units", "metres");
      await page.selectOption("#club", { label: "Pitching wedge" });
      await assertFitsEveryWindow(page);
      await fill(page, { ballSpeedMph: 354.06, spinAxisDeg: -45, vWind: 64.37, windFromDeg: 135, temp: "warm" });
      await assertFitsEveryWindow(page);
    });
  }));

test("Metres holds when chosen during loading, and every setting after Back", () =>
  visit(
    DESKTOP,
    "",
    async (page) => {
      const assertMetric = async () => {
        assert.equal(await page.inputValue("#units"), "metres");
        assert.equal(await page.textContent("#ballSpeedMph + span"), "km/h");
        assert.equal(await page.inputValue("#temp"), "21.11");
        assert.match(await textOf(page, "#carryYd .realistic"), /\dm$/);
      };
      await assertMetric();
      await page.fill("#ballSpeedMph", "200");
      await page.selectOption("#lie", { label: "Sand" });
      const figures = await textOf(page, "#figures");
      await page.goto("about:blank");
      await page.goBack();
      await loaded(page);
      await assertMetric();
      assert.equal(await page.inputValue("#ballSpeedMph"), "200");
      assert.equal(await textOf(page, "#figures"), figures);
    },
    async (page) => {
      const release = await holdBack(page, "**/*.wasm");
      await page.goto(address);
      await page.selectOption("#units", "metres");
      await page.click("#hit");
      release();
    },
  ));

test("on a phone, a finger scrolls from a slider, and sets it by sliding or tapping", () =>
  visit(PHONE, "", async (page) => {
    const placeOn = async (share) => {
      const { x, y, width, height } = await page.getByRole("slider", { name: "Ball speed" }).boundingBox();
      return [x + share * width, y + height / 2];
    };
    const swipe = ([x, y], across, down) =>
      touch(page, ...[0, 1, 2, 3, 4].map((step) => [[x + step * across, y + step * down]]));
    const speed = async () => Number(await page.inputValue("#ballSpeedMph"));
    const [driver, figures] = [await speed(), await textOf(page, "#figures")];

    await swipe(await placeOn(0.75), -12, 1);
    assert.ok((await speed()) < driver - 50);
    await page.touchscreen.tap(...(await placeOn(0.98)));
    assert.equal(await speed(), 220);

    await page.selectOption("#club", { label: "Driver" });
    await swipe(await placeOn(0.2), 4, -15);
    await page.waitForFunction(() => document.querySelector("aside").scrollTop > 0);
    assert.deepEqual([await speed(), await textOf(page, "#figures")], [driver, figures]);
    assert.ok(Math.abs((await page.getByRole("slider", { name: "Ball speed" }).inputValue()) - driver) <= 0.25);

    await page.touchscreen.tap(180, 250);
    assert.equal(await page.textContent("#cameras [aria-pressed=true]"), "Behind");
  }));

test("a browser with no WebGL is told so", () =>
  visit(
    PHONE,
    "",
    (page) => shows(page, "#notice", "needs WebGL 2"),
    async (page) => {
      await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      await page.goto(address);
    },
  ));
