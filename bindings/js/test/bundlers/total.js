import { load } from "golf-physics";

export async function total() {
  const golf = await load();
  return String(new golf.World().simulate({ ballSpeedMph: 151, launchAngleDeg: 12.5, backspinRpm: 3100 }).totalYd);
}
