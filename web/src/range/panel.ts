// The range's controls.
import type { AtmosphericData, ClubPreset, Golf, GroundSurface, LaunchData, SurfacePreset } from "golf-physics";
import { sideWords } from "../numbers";
import { byId, make } from "../page";
import { Slider, type SliderOptions } from "../slider";
import { earlyChoices, remember } from "./memory";
import { quarterOf, type Wind } from "./wind";

export type Weather = Pick<AtmosphericData, "vWind" | "phiWind" | "temp" | "elevation">;
type SurfaceName = keyof Golf["SurfacePreset"];

/** Words for a percentage from -100 to 100: at the low end, below 0, at 0, above it, and at the high end. */
const scaleWords =
  (...words: string[]) =>
  (percent: number) =>
    words[2 + Math.sign(percent) * (Math.abs(percent) > 60 ? 2 : 1)];

// Each box's limits are the library's.
// prettier-ignore
const SLIDERS = {
  launch: {
    ballSpeedMph: { label: "Ball speed", unit: "mph", span: [1, 220], limits: [0, 500], step: 0.5, decimals: 1 },
    launchAngleDeg: { label: "Launch angle", unit: "°", span: [0, 60], limits: [-90, 90], step: 0.1, decimals: 1 },
    directionDeg: {
      label: "Direction", unit: "°", span: [-20, 20], limits: [-180, 180], step: 0.1, decimals: 1,
      hasSides: true, describe: sideWords("starts left", "straight", "starts right"),
    },
    totalSpinRpm: { label: "Total spin", unit: "rpm", span: [0, 12_000], limits: [0, 50_000], step: 10, decimals: 0 },
    spinAxisDeg: {
      label: "Spin axis", unit: "°", span: [-45, 45], limits: [-180, 180], step: 0.5, decimals: 1,
      hasSides: true, describe: (axis) => sideWords("curves left", "no curve", "curves right")(axis % 180),
    },
  },
  conditions: {
    sitting: {
      label: "Ball sits", unit: "%", span: [-100, 100], step: 5, decimals: 0,
      describe: scaleWords("perched", "up", "as usual", "down", "buried"),
    },
    wetness: { label: "Wet ball", unit: "%", span: [0, 100], step: 5, decimals: 0 },
    behindIn: {
      label: "Hit behind", unit: "in", span: [0, 4], limits: [0, 12], step: 0.1, decimals: 1,
      describe: (inches) => (inches > 0 ? "ground first" : "ball first"),
    },
  },
  ground: {
    moisture: {
      label: "Moisture", unit: "%", span: [-100, 100], step: 5, decimals: 0,
      describe: scaleWords("baked", "dry", "as usual", "damp", "sodden"),
    },
  },
  weather: {
    vWind: { label: "Wind", unit: "mph", span: [0, 40], limits: [0, 300], step: 0.5, decimals: 1 },
    windFromDeg: {
      label: "Wind from", unit: "°", span: [-180, 180], limits: [-360, 360], step: 5, decimals: 0,
      hasSides: true, describe: quarterOf,
    },
    temp: { label: "Temperature", unit: "°F", span: [20, 115], limits: [-80, 160], step: 1, decimals: 0, value: 70 },
    elevation: { label: "Altitude", unit: "ft", span: [0, 10_000], limits: [-5000, 30_000], step: 50, decimals: 0 },
  },
  show: {
    spread: { label: "Spread", unit: "%", span: [0, 300], limits: [0, 1000], step: 5, decimals: 0, value: 100 },
  },
} satisfies Record<string, Record<string, SliderOptions>>;

type Groups = typeof SLIDERS;
type SliderId = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

const LIES: SurfaceName[] = [
  "TEE",
  "MAT",
  "FRINGE",
  "FAIRWAY",
  "FIRST_CUT",
  "ROUGH",
  "DEEP_ROUGH",
  "PINE_STRAW",
  "SAND",
];

/** IRON_7 is "7-iron", and FIRM_GREEN is "Firm green". */
function option(constant: string): HTMLOptionElement {
  const words = constant
    .toLowerCase()
    .replace(/(.*)_(\d)/, "$2-$1")
    .replace("_", " ");
  return new Option(words[0].toUpperCase() + words.slice(1), constant);
}

/** A tour player's launch with the club, for the sliders. */
function presetLaunch(golf: Golf, preset: ClubPreset): [SliderId, number][] {
  const { club, swing } = golf.clubPreset(preset);
  const { ballSpeedMph, launchAngleDeg, directionDeg, backspinRpm, sidespinRpm } = golf.strike(club, swing);
  const totalSpinRpm = Math.hypot(backspinRpm, sidespinRpm);
  const spinAxisDeg = (Math.atan2(-sidespinRpm, backspinRpm) * 180) / Math.PI;
  const launch = { ballSpeedMph, launchAngleDeg, directionDeg, totalSpinRpm, spinAxisDeg };
  return Object.entries(launch) as [SliderId, number][];
}

const select = (id: string) => byId<HTMLSelectElement>(id);

export class Panel {
  private readonly sliders = {} as Record<SliderId, Slider>;
  private readonly presets: Map<string, [SliderId, number][]>;

  /** `onChange` is told whether to play the shot from its start. */
  constructor(
    private readonly golf: Golf,
    onChange: (replay: boolean) => void,
  ) {
    const form = byId<HTMLFormElement>("range-form");
    const chosen = earlyChoices(form);
    for (const [group, sliders] of Object.entries(SLIDERS)) {
      for (const [id, options] of Object.entries<SliderOptions>(sliders)) {
        this.sliders[id as SliderId] = new Slider(byId(group), id, options, () => (this.nameClub(), onChange(false)));
      }
    }
    this.presets = new Map(Object.entries(golf.ClubPreset).map(([name, club]) => [name, presetLaunch(golf, club)]));
    select("club").append(
      ...[...this.presets.keys()].map(option),
      make("option", { value: "", hidden: true }, "Custom"),
    );
    select("lie").append(...LIES.map(option));
    select("surface").append(...Object.keys(golf.SurfacePreset).map(option));
    this.pickClub();

    select("club").addEventListener("change", () => this.pickClub());
    select("units").addEventListener("change", () => {
      for (const slider of Object.values(this.sliders)) slider.useMetric(this.metric);
    });
    for (const id of ["club", "lie", "surface"]) byId(id).addEventListener("change", () => onChange(true));
    for (const id of ["units", "compare", "cloud"]) byId(id).addEventListener("change", () => onChange(false));
    form.addEventListener("submit", () => onChange(true));
    remember(form, chosen);
  }

  /** As a launch monitor would measure it off a mat. */
  get cleanLaunch(): LaunchData {
    const { ballSpeedMph, launchAngleDeg, directionDeg, totalSpinRpm, spinAxisDeg } = this.values;
    return this.golf.launchSetSpin({ ballSpeedMph, launchAngleDeg, directionDeg }, totalSpinRpm, spinAxisDeg);
  }

  /** What the same swing gives from the lie. */
  get launch(): LaunchData {
    const { sitting, wetness, behindIn } = this.values;
    const conditions = { sitting: sitting / 100, wetness: wetness / 100, behindIn };
    return this.golf.launchApplyLie(this.cleanLaunch, this.surfaceIn("lie"), conditions);
  }

  get surfaceName(): string {
    return select("surface").value;
  }

  /** From -1, baked, to 1, sodden. */
  get moisture(): number {
    return this.values.moisture / 100;
  }

  get ground(): GroundSurface {
    return this.golf.surfaceSetMoisture(this.golf.surfacePreset(this.surfaceIn("surface")), this.moisture);
  }

  get wind(): Wind {
    return { mph: this.values.vWind, fromDeg: this.values.windFromDeg };
  }

  get weather(): Weather {
    const { vWind, windFromDeg, temp, elevation } = this.values;
    // The library asks where the wind blows to.
    return { vWind, phiWind: windFromDeg + 180, temp, elevation };
  }

  /** 1 is a good amateur's. */
  get spread(): number {
    return this.values.spread / 100;
  }

  get metric(): boolean {
    return select("units").value === "metres";
  }

  shows(layer: "compare" | "cloud"): boolean {
    return byId<HTMLInputElement>(layer).checked;
  }

  private get values(): Record<SliderId, number> {
    const entries = Object.entries(this.sliders).map(([id, { value }]) => [id, value]);
    return Object.fromEntries(entries) as Record<SliderId, number>;
  }

  private surfaceIn(id: "lie" | "surface"): SurfacePreset {
    return this.golf.SurfacePreset[select(id).value as SurfaceName];
  }

  private pickClub(): void {
    for (const [id, value] of this.presets.get(select("club").value) ?? []) this.sliders[id].value = value;
  }

  /** A launch has a club's name only while it is that club's. */
  private nameClub(): void {
    const match = [...this.presets].find(([, launch]) => launch.every(([id, value]) => this.sliders[id].holds(value)));
    select("club").value = match?.[0] ?? "";
  }
}
