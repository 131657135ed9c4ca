import { make } from "./page";
import { fromShown, toShown, type Unit, unitFor } from "./units";

export interface SliderOptions {
  label: string;
  /** The library's unit, which `value` and the limits are in. */
  unit: string;
  min: number;
  max: number;
  step: number;
  value?: number;
}

/** A slider with a box beside it. The box takes any number, so that the library is the one to refuse it. */
export class Slider {
  readonly box: HTMLInputElement;
  private readonly track: HTMLInputElement;
  private readonly symbol = make("span");
  private unit: Unit;
  private current = 0;

  constructor(
    parent: HTMLElement,
    id: string,
    readonly options: SliderOptions,
    onInput: () => void,
  ) {
    const { label, min, max, step } = options;
    this.unit = unitFor(options.unit, false);
    this.track = make("input", { type: "range", min: `${min}`, max: `${max}`, step: `${step}`, ariaLabel: label });
    this.box = make("input", { type: "number", id, step: "any" });
    const caption = make("label", { htmlFor: id }, label);
    parent.append(make("div", { className: "slider" }, caption, this.track, this.box, this.symbol));
    this.value = options.value ?? 0;

    this.track.addEventListener("input", () => {
      this.value = this.track.valueAsNumber;
      onInput();
    });
    this.box.addEventListener("input", () => {
      this.current = fromShown(this.box.valueAsNumber, this.unit);
      this.track.value = `${this.current}`;
      onInput();
    });
  }

  /** NaN while the box holds no number. */
  get value(): number {
    return this.current;
  }

  set value(value: number) {
    this.current = value;
    this.track.value = `${value}`;
    this.box.value = Number.isNaN(value) ? "" : this.shown(value);
    this.symbol.textContent = this.unit.symbol;
  }

  useMetric(metric: boolean): void {
    this.unit = unitFor(this.options.unit, metric);
    this.value = this.current;
  }

  /** What to tell someone whose number is not from `low` to `high`. */
  complaint(low: number, high: number): string {
    return `${this.options.label} must be a number from ${this.shown(low)} to ${this.shown(high)} ${this.unit.symbol}.`;
  }

  private shown(value: number): string {
    return `${Number(toShown(value, this.unit).toFixed(this.options.step < 1 ? 1 : 0))}`;
  }
}
