// What the range says about a shot.
import type { LaunchData, Summary } from "golf-physics";
import { round, sideWords } from "../numbers";
import { byId, make } from "../page";
import { toShown, unitFor } from "../units";

const FIGURES = [
  ["Carry", "carryYd", "yd"],
  ["Total", "totalYd", "yd"],
  ["Offline", "totalOfflineYd", "yd"],
  ["Apex", "apexFt", "ft"],
  ["Descent", "landAngleDeg", "°"],
  ["Hang", "hangTime", "s"],
] as const;

const sideLetter = sideWords(" L", "", " R");

export function showFigures(ours: Summary, libgolfs: Summary | undefined, metric: boolean): void {
  const cells = FIGURES.map(([label, field, symbol]) => {
    const unit = unitFor(symbol, metric);
    const figure = (summary: Summary, className: string) => {
      const value = round(toShown(summary[field], unit), 1);
      const [size, side] = field === "totalOfflineYd" ? [Math.abs(value), sideLetter(value)] : [value, ""];
      return make("dd", { className }, size.toFixed(1), make("small", {}, make("span", {}, unit.symbol), side));
    };
    const theirs = libgolfs ? [figure(libgolfs, "libgolf")] : [];
    return make("div", { id: field }, make("dt", {}, label), figure(ours, "realistic"), ...theirs);
  });
  byId("figures").replaceChildren(...cells);
}

/** Shows the launch that is played, if the lie has made it other than the one in the boxes. */
export function showLie(clean: LaunchData, played: LaunchData, metric: boolean): void {
  const unit = unitFor("mph", metric);
  const words = ({ ballSpeedMph, launchAngleDeg, backspinRpm, sidespinRpm }: LaunchData) => {
    const [speed, spin] = [toShown(ballSpeedMph, unit), Math.hypot(backspinRpm, sidespinRpm)];
    return `${speed.toFixed(1)} ${unit.symbol}, ${launchAngleDeg.toFixed(1)}° and ${spin.toFixed(0)} rpm`;
  };
  byId("from-lie").textContent =
    words(played) === words(clean) ? "This lie leaves the launch as it is." : `From this lie: ${words(played)}.`;
}
