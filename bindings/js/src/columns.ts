// Arrays of structs, as a typed array for each field.
import { checkFields, codecOf, number, refuse, type StructCodec } from "./codec.js";
import { description } from "./description.js";
import type { Vec3 } from "./generated.js";

type WholeField = "end" | "bounces" | "landMaterial" | "endMaterial" | "role" | "material" | "moves";

/** A typed array for each field. A vector's has x, y and z for each row in turn. */
export type Columns<T> = {
  [Name in keyof T]: T[Name] extends bigint
    ? BigUint64Array
    : Name extends "status"
      ? Int32Array
      : Name extends WholeField
        ? Uint32Array
        : Float32Array;
};

/** For each field, a value for each row, or one for all. */
export type ColumnsInput<T> = {
  readonly [Name in keyof T]?: T[Name] extends Vec3 ? never : number | ArrayLike<number>;
};

/** The structs here are made of four-byte words. */
export const wordsIn = (kind: string) => codecOf(kind).size / 4;
const fieldsOf = (kind: string) => (codecOf(kind) as StructCodec).fields;

const COLUMN_TYPES: Record<string, new (buffer: ArrayBuffer) => ArrayBufferView> = {
  f32: Float32Array,
  Vec3: Float32Array,
  Corners: Float32Array,
  Status: Int32Array,
  u64: BigUint64Array,
};

export function newColumns<T>(kind: string, rows: number): Columns<T> {
  const columns = description.structs[kind]?.map(([name, type]) => {
    const Column = COLUMN_TYPES[type] ?? Uint32Array;
    return [name, new Column(new ArrayBuffer(rows * codecOf(type).size))];
  });
  return Object.fromEntries(columns ?? []) as Columns<T>;
}

/** Copies `structs` into the columns, from row `first` on. */
export function scatter<T>(kind: string, structs: Uint32Array, columns: Columns<T>, first: number): void {
  const stride = wordsIn(kind);
  for (const { name, offset, codec } of fieldsOf(kind)) {
    const [bits, width] = [new Uint32Array(columns[name as keyof T].buffer), codec.size / 4];
    for (let part = 0; part < width; part++) {
      for (
        let from = offset / 4 + part, to = first * width + part;
        from < structs.length;
        from += stride, to += width
      ) {
        bits[to] = structs[from] as number;
      }
    }
  }
}

/** The length that the arrays share; 1 if there are none. */
export function countRows(kind: string, columns: unknown, where: string): number {
  const names = fieldsOf(kind).map(({ name }) => name);
  checkFields(columns, names, where);
  let rows: number | undefined;
  for (const name of names) {
    const column = columns[name];
    if (column === undefined || typeof column === "number") continue;
    const length = typeof column === "object" ? (column as ArrayLike<unknown> | null)?.length : undefined;
    if (length === undefined) refuse(where, name, column, "a number or an array of them");
    if (length !== (rows ??= length))
      throw new RangeError(`${name} has ${length} values; expected ${rows}, as before it`);
  }
  return rows ?? 1;
}

/** Fills `structs`, whose fields are all floats, from the columns' row `first` on. */
export function gather<T>(kind: string, columns: ColumnsInput<T>, first: number, structs: Float32Array): void {
  const stride = wordsIn(kind);
  for (const { name, offset } of fieldsOf(kind)) {
    const column: number | ArrayLike<number> = columns[name as keyof T] ?? 0;
    for (let to = offset / 4, row = first; to < structs.length; to += stride, row++) {
      const value = typeof column === "number" ? column : column[row];
      structs[to] = typeof value === "number" ? value : number(value, "", `${name}[${row}]`);
    }
  }
}

/** Numbers as a typed array, refusing any that it would silently change. */
export function typed<Typed extends Float32Array | Uint32Array | Uint8Array>(
  Type: new (length: number) => Typed,
  values: ArrayLike<number>,
  name: string,
  length?: number,
): Typed {
  if (typeof values !== "object" || typeof values?.length !== "number") refuse("", name, values, "an array of numbers");
  if (length !== undefined && values.length !== length) {
    throw new RangeError(`${name} has ${values.length} values; expected ${length}`);
  }
  if (values instanceof Type) return values;
  const copy = new Type(values.length);
  for (let index = 0; index < copy.length; index++) {
    const value = values[index];
    copy[index] = typeof value === "number" ? value : number(value, "", `${name}[${index}]`);
    if (!(copy instanceof Float32Array) && copy[index] !== value) {
      refuse("", `${name}[${index}]`, value, `a whole number below 2^${8 * copy.BYTES_PER_ELEMENT}`);
    }
  }
  return copy;
}
