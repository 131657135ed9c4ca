import { call, Made } from "./call.js";
import { checkFields, publicFields, refuse, unsigned } from "./codec.js";
import { type Columns, type ColumnsInput, countRows, gather, newColumns, scatter, typed, wordsIn } from "./columns.js";
import type { Input } from "./description.js";
import { GolfError } from "./error.js";
import {
  type BallState,
  type Interpolation,
  type LaunchData,
  Physics,
  type Summary,
  type Triangle,
  WorldCalls,
} from "./generated.js";

/** Sample (i, j) is `heights[j * columns + i]`, at (originX + i * spacingX, originY + j * spacingY), in feet. */
export interface HeightMap {
  heights: ArrayLike<number>;
  /** One for each sample. Without it, all are material 0. */
  materials?: ArrayLike<number>;
  columns: number;
  rows: number;
  interpolation?: Interpolation;
  originX?: number;
  originY?: number;
  spacingX: number;
  spacingY: number;
}

/** Laid out as in a `HeightMap`. A point has its nearest sample's material. */
export interface MaterialMap extends Omit<HeightMap, "heights" | "interpolation"> {
  materials: ArrayLike<number>;
}

export type Trace = Columns<BallState> & { summary: Summary };

/** A batch goes through the library's memory in parts, since that memory never shrinks. */
const PART_ROWS = 2048;
/** Enough for most traces to be played only once. */
const FIRST_TRACE_STATES = 2048;
const MOST_TRACE_STATES = 2 ** 24;

/** The first `rows` of `structs`. */
function columnsOf<T>(kind: string, structs: Uint32Array, rows: number): Columns<T> {
  const columns = newColumns<T>(kind, rows);
  scatter(kind, structs.subarray(0, rows * wordsIn(kind)), columns, 0);
  return columns;
}

const samplesIn = (map: HeightMap | MaterialMap) =>
  unsigned(map.columns, "map", "columns") * unsigned(map.rows, "map", "rows");

/** A spread alone would lose what a class's getters give. */
const replacing = (map: object, arrays: object) => ({
  ...Object.fromEntries(publicFields(map).map((name) => [name, map[name as keyof object]])),
  ...arrays,
});

/** Whether a batch's options ask for its bad rows to be marked. */
function marks(options: unknown): boolean {
  checkFields(options, ["errors"], "options");
  const { errors = "throw" } = options;
  return errors === "mark" || (errors !== "throw" && refuse("options", "errors", errors, '"throw" or "mark"'));
}

/** The physics, weather, ball, ground and models. A setter that fails changes nothing. */
export class World extends WorldCalls {
  /** Has standard air and ball, on the physics' own flat ground. The physics is realistic unless named. */
  constructor(physics?: Physics);
  /** @internal */
  constructor(made: unknown);
  constructor(physics: unknown = Physics.REALISTIC) {
    super(physics instanceof Made ? physics : call("golf_world_new", physics));
  }

  /** The copy shares the height map, the shapes and the models. */
  clone(): World {
    return new World(call("golf_world_clone", this));
  }

  /** Makes the ground a copy of the map. Leaving the map ends a shot. */
  setHeightMap(map: HeightMap): void {
    const samples = samplesIn(map);
    const heights = typed(Float32Array, map.heights, "heights", samples);
    const materials = map.materials && typed(Uint8Array, map.materials, "materials", samples);
    call("golf_world_set_height_map", this, replacing(map, { heights, materials }));
  }

  /** Paints a copy of the map on flat ground or a height map, over any earlier paint. It outlasts the terrain. */
  paintMap(map: MaterialMap): void {
    const materials = typed(Uint8Array, map.materials, "materials", samplesIn(map));
    call("golf_world_paint_map", this, replacing(map, { materials }));
  }

  /**
   * Plays many shots, faster than one by one, and with the same bits.
   * A bad row throws, unless `errors` is "mark": then it has its error in `status`, with the rest zero.
   */
  simulateBatch(launches: ColumnsInput<LaunchData>, options: { errors?: "throw" | "mark" } = {}): Columns<Summary> {
    const marksErrors = marks(options);
    const rows = countRows("LaunchData", launches, "launches");
    const results = newColumns<Summary>("Summary", rows);
    const inputs = new Float32Array(Math.min(rows, PART_ROWS) * wordsIn("LaunchData"));
    const outputs = new Uint32Array(Math.min(rows, PART_ROWS) * wordsIn("Summary"));
    for (let first = 0; first < rows; first += PART_ROWS) {
      const count = Math.min(rows - first, PART_ROWS);
      const input = inputs.subarray(0, count * wordsIn("LaunchData"));
      const output = outputs.subarray(0, count * wordsIn("Summary"));
      gather("LaunchData", launches, first, input);
      const failure = call("golf_simulate_batch", this, input, count, output, 1) as GolfError | undefined;
      const row = failure && /\(row (\d+)\)$/.exec(failure.message);
      if (failure && !row) throw failure;
      if (row && !marksErrors) {
        throw new GolfError(failure.status, failure.message.replace(row[0], `(row ${first + Number(row[1])})`));
      }
      scatter("Summary", output, results, first);
    }
    return results;
  }

  /** The states at 0, `interval`, 2 × `interval` … seconds and at the end, for a tracer. */
  trace(launch: Input<LaunchData>, interval: number): Trace {
    for (let capacity = FIRST_TRACE_STATES; ;) {
      const states = new Uint32Array(capacity * wordsIn("BallState"));
      const { count, summary } = call("golf_trace", this, launch, interval, states, capacity) as {
        count: number;
        summary: Summary;
      };
      if (count > MOST_TRACE_STATES) throw new RangeError(`interval is ${interval}, which gives over 2^24 states`);
      if (count <= capacity) return { ...columnsOf<BallState>("BallState", states, count), summary };
      capacity = count;
    }
  }

  /** The objects and cups at the course's time `clock`, with curved shapes in facets. `corners` has 9 numbers a row. */
  triangles(clock: number): Columns<Triangle> {
    for (let capacity = 0; ;) {
      const triangles = new Uint32Array(capacity * wordsIn("Triangle"));
      const count = call("golf_world_triangles", this, clock, triangles, capacity) as number;
      if (count <= capacity) return columnsOf<Triangle>("Triangle", triangles, count);
      capacity = count;
    }
  }
}
