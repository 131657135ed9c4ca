// The library's units, and what the page shows for each.

export interface Unit {
  symbol: string;
  /** shown = value × scale + offset */
  scale: number;
  offset?: number;
}

const METRIC: Record<string, Unit> = {
  yd: { symbol: "m", scale: 0.9144 },
  ft: { symbol: "m", scale: 0.3048 },
  in: { symbol: "cm", scale: 2.54 },
  mph: { symbol: "km/h", scale: 1.609344 },
  "°F": { symbol: "°C", scale: 5 / 9, offset: -160 / 9 },
};

export const unitFor = (symbol: string, metric: boolean): Unit => (metric && METRIC[symbol]) || { symbol, scale: 1 };
export const toShown = (value: number, unit: Unit) => value * unit.scale + (unit.offset ?? 0);
export const fromShown = (shown: number, unit: Unit) => (shown - (unit.offset ?? 0)) / unit.scale;
