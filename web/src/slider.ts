import { readNumber, round } from "./numbers";
import { make } from "./page";
import { watchTrack } from "./track";
import { fromShown, toShown, type Unit, unitFor } from "./units";

export interface SliderOptions {
  label: string;
  /** The library's unit, which every number here is in. */
  unit: string;
  /** The ends of the track. */
  span: [number, number];
  /** What the box takes, if that is more than the span. */
  limits?: [number, number];
  step: number;
  /** Kept of a value that the page sets. A typed value keeps all of its own. */
  decimals: number;
  value?: number;
  /** Whether the box takes L and R for the sign. */
  hasSides?: boolean;
  /** Says what a value means, under the label. */
  describe?: (value: number) => string;
}

/** A number as it was typed or set. It is kept so, and a change of units and back loses nothing. */
interface Entry {
  number: number;
  unit: Unit;
}

/** Enough that a change of units moves no shot by a visible amount. */
const CONVERTED_DECIMALS = 2;

/** A slider with a box beside it. Its value is the number in the box; while that is refused, the one from before. */
export class Slider {
  private readonly box: HTMLInputElement;
  private readonly track: HTMLInputElement;
  private readonly symbol = make("span");
  private readonly words = make("small");
  private readonly refusal: HTMLElement;
  private unit: Unit;
  private entry: Entry;
  /** From before the visitor began to type, so that "900" does not fall back on "90". */
  private settled: Entry;
  private isRefused = false;

  constructor(
    parent: HTMLElement,
    id: string,
    private readonly options: SliderOptions,
    onInput: () => void,
  ) {
    const { label, span, step } = options;
    this.unit = unitFor(options.unit, false);
    this.entry = this.settled = { number: options.value ?? 0, unit: this.unit };
    const [min, max] = span.map(String);
    this.track = make("input", { type: "range", min, max, step: `${step}`, ariaLabel: label });
    // Not of type "number", which drops letters and commas in silence. A phone's number pad may have no minus.
    this.box = make("input", { type: "text", id, inputMode: span[0] < 0 ? "text" : "decimal", spellcheck: false });
    this.refusal = make("p", { id: `${id}-refusal`, className: "refusal", role: "alert" });
    this.words.id = `${id}-words`;
    this.box.setAttribute("aria-describedby", `${this.words.id} ${this.refusal.id}`);
    const caption = make("div", {}, make("label", { htmlFor: id }, label), this.words);
    parent.append(make("div", { className: "slider" }, caption, this.track, this.box, this.symbol, this.refusal));
    this.settle();

    watchTrack(this.track, () => {
      this.value = this.track.valueAsNumber;
      onInput();
    });
    this.box.addEventListener("input", () => {
      this.readBox();
      onInput();
    });
    this.box.addEventListener("change", () => this.settle());
  }

  get value(): number {
    return fromShown(this.shown, this.unit);
  }

  set value(value: number) {
    this.entry = { number: round(toShown(value, this.unit), this.options.decimals), unit: this.unit };
    this.isRefused = false;
    this.settle();
  }

  /** Why the box's text is refused, or "". */
  get complaint(): string {
    if (!this.isRefused) return "";
    const { label, hasSides } = this.options;
    const [low, high] = this.limits;
    const sides = hasSides ? ", with either a sign or L or R" : "";
    return `${label} must be a number from ${low} to ${high}\u00a0${this.unit.symbol}${sides}.`;
  }

  /** Whether it holds `value`, but for rounding. */
  holds(value: number): boolean {
    return Math.abs(this.value - value) < 0.6 * 10 ** -this.options.decimals;
  }

  useMetric(metric: boolean): void {
    this.unit = unitFor(this.options.unit, metric);
    // Text that the new unit would accept must not stay in the box as if it were played.
    this.isRefused &&= Number.isNaN(this.typed);
    this.settle();
  }

  private get shown(): number {
    const { number, unit } = this.entry;
    if (unit.symbol === this.unit.symbol) return number;
    return round(toShown(fromShown(number, unit), this.unit), CONVERTED_DECIMALS);
  }

  private get limits(): number[] {
    return (this.options.limits ?? this.options.span).map((end) => round(toShown(end, this.unit), CONVERTED_DECIMALS));
  }

  /** NaN unless the box holds a number within the limits. */
  private get typed(): number {
    const [low, high] = this.limits;
    const notation = { symbol: this.unit.symbol, hasSides: this.options.hasSides ?? false, hasThousands: high > 1000 };
    const number = readNumber(this.box.value, notation);
    return number >= low && number <= high ? number : NaN;
  }

  private readBox(): void {
    const number = this.typed;
    this.isRefused = Number.isNaN(number);
    this.entry = this.isRefused ? this.settled : { number, unit: this.unit };
    this.showAroundBox();
  }

  /** Writes the number back into the box, as it was understood. */
  private settle(): void {
    this.settled = this.entry;
    if (!this.isRefused) this.box.value = `${this.shown}`;
    this.showAroundBox();
  }

  private showAroundBox(): void {
    const words = this.options.describe?.(this.value) ?? "";
    this.track.value = `${this.value}`;
    this.track.ariaValueText = `${this.shown} ${this.unit.symbol} ${words}`.trim();
    this.words.textContent = words;
    this.symbol.textContent = this.unit.symbol;
    this.box.ariaInvalid = `${this.isRefused}`;
    this.refusal.textContent = this.complaint && `${this.complaint} For now it is ${this.shown}.`;
  }
}
