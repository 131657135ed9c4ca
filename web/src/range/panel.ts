// The range's controls and figures.
import type { AtmosphericData, ClubPreset, Golf, LaunchData, Summary, SurfacePreset } from "golf-physics";
import { byId, make } from "../page";
import { Slider, type SliderOptions } from "../slider";
import { toShown, unitFor } from "../units";

export type Launch = Omit<LaunchData, "startX" | "startY" | "startZ">;
type Weather = Pick<AtmosphericData, "vWind" | "phiWind" | "temp" | "elevation">;

const LAUNCH: Record<keyof Launch, SliderOptions> = {
  ballSpeedMph: { label: "Ball speed", unit: "mph", min: 1, max: 220, step: 0.5 },
  launchAngleDeg: { label: "Angle", unit: "°", min: 0, max: 60, step: 0.1 },
  directionDeg: { label: "Direction", unit: "°", min: -20, max: 20, step: 0.1 },
  backspinRpm: { label: "Backspin", unit: "rpm", min: 0, max: 12000, step: 10 },
  sidespinRpm: { label: "Sidespin", unit: "rpm", min: -3000, max: 3000, step: 10 },
};
const WEATHER: Record<keyof Weather, SliderOptions> = {
  vWind: { label: "Wind", unit: "mph", min: 0, max: 40, step: 0.5 },
  phiWind: { label: "Blowing to", unit: "°", min: -180, max: 180, step: 5, value: 90 },
  temp: { label: "Temperature", unit: "°F", min: 20, max: 115, step: 1, value: 70 },
  elevation: { label: "Altitude", unit: "ft", min: 0, max: 10000, step: 50 },
};
const SPREAD: SliderOptions = { label: "Spread", unit: "%", min: 0, max: 300, step: 5, value: 100 };
const FIGURES = [
  ["Carry", "carryYd", "yd"],
  ["Total", "totalYd", "yd"],
  ["Offline", "totalOfflineYd", "yd"],
  ["Apex", "apexFt", "ft"],
  ["Descent", "landAngleDeg", "°"],
  ["Hang", "hangTime", "s"],
] as const;

/** IRON_7 is "7-iron", and FIRM_GREEN is "Firm green". */
function option([constant, value]: [string, number]): HTMLOptionElement {
  const words = constant
    .toLowerCase()
    .replace(/(.*)_(\d)/, "$2-$1")
    .replace("_", " ");
  return new Option(words[0].toUpperCase() + words.slice(1), `${value}`);
}

export class Panel {
  private readonly sliders: Record<string, Slider> = {};
  private readonly club = byId<HTMLSelectElement>("club");

  /** `onChange` is told whether to play the shot from its start. */
  constructor(golf: Golf, onChange: (replay: boolean) => void) {
    const add = (parent: string, all: Record<string, SliderOptions>) => {
      for (const [id, options] of Object.entries(all)) {
        this.sliders[id] = new Slider(byId(parent), id, options, () => {
          if (id in LAUNCH) this.club.value = "";
          onChange(false);
        });
      }
    };
    add("launch", LAUNCH);
    add("weather", WEATHER);
    add("show", { spread: SPREAD });

    const pickClub = () => {
      const { club, swing } = golf.clubPreset(Number(this.club.value) as ClubPreset);
      const launch = golf.strike(club, swing);
      for (const id of Object.keys(LAUNCH) as (keyof Launch)[]) this.sliders[id].value = launch[id];
    };
    this.club.append(
      ...Object.entries(golf.ClubPreset).map(option),
      make("option", { value: "", hidden: true }, "Custom"),
    );
    byId("surface").append(...Object.entries(golf.SurfacePreset).map(option));
    pickClub();
    // A gentle draw shows more than a straight drive.
    this.sliders.directionDeg.value = 3.5;
    this.sliders.sidespinRpm.value = 450;

    this.club.addEventListener("change", () => (pickClub(), onChange(true)));
    byId("units").addEventListener("change", () => {
      for (const slider of Object.values(this.sliders)) slider.useMetric(this.metric);
    });
    for (const id of ["surface", "units", "compare", "cloud"])
      byId(id).addEventListener("change", () => onChange(false));
    byId("range-form").addEventListener("submit", (event) => (event.preventDefault(), onChange(true)));
  }

  private values(of: object): Record<string, number> {
    return Object.fromEntries(Object.keys(of).map((id) => [id, this.sliders[id].value]));
  }

  get launch(): Launch {
    return this.values(LAUNCH) as Launch;
  }

  get weather(): Weather {
    return this.values(WEATHER) as Weather;
  }

  get surface(): SurfacePreset {
    return Number(byId<HTMLSelectElement>("surface").value) as SurfacePreset;
  }

  /** 1 is a good amateur's. */
  get spread(): number {
    const { value } = this.sliders.spread;
    if (!(value >= 0 && value <= 1000)) throw new RangeError(`spread is ${value}; expected 0 to 1000`);
    return value / 100;
  }

  get metric(): boolean {
    return byId<HTMLSelectElement>("units").value === "metres";
  }

  shows(layer: "compare" | "cloud"): boolean {
    return byId<HTMLInputElement>(layer).checked;
  }

  showFigures(ours: Summary, libgolfs?: Summary): void {
    const cells = FIGURES.map(([label, field, symbol]) => {
      const unit = unitFor(symbol, this.metric);
      const figure = (summary: Summary, className: string) => {
        const value = toShown(summary[field], unit);
        const size = Math.abs(value).toFixed(1);
        const side = size === "0.0" ? "" : value < 0 ? " L" : " R";
        const text = field === "totalOfflineYd" || size === "0.0" ? size : value.toFixed(1);
        return make(
          "dd",
          { className },
          text,
          make("small", {}, unit.symbol + (field === "totalOfflineYd" ? side : "")),
        );
      };
      const theirs = libgolfs ? [figure(libgolfs, "libgolf")] : [];
      return make("div", { id: field }, make("dt", {}, label), figure(ours, "realistic"), ...theirs);
    });
    byId("figures").replaceChildren(...cells);
  }

  /** Puts one of the library's messages in the page's own words and units, or with "" clears it. */
  showError(message: string): void {
    const [, id, low, high] = /^(\w+) is .*; expected (-?[\d.e]+) to (-?[\d.e]+)/.exec(message) ?? [];
    const culprit = this.sliders[id] as Slider | undefined;
    for (const slider of Object.values(this.sliders)) slider.box.ariaInvalid = `${slider === culprit}`;
    Object.assign(byId("error"), { textContent: culprit?.complaint(+low, +high) ?? message, hidden: !message });
    byId("figures").classList.toggle("stale", message !== "");
  }
}
