// Numbers and structs, to and from the library's memory. Types are checked here, and ranges by the library.
import { description, type Member } from "./description.js";
import { heap } from "./heap.js";

export interface Codec {
  size: number;
  alignment: number;
  read(address: number): unknown;
  /** An error calls the value `owner.name`. They are joined only then, which keeps this quick. */
  write(address: number, value: unknown, owner: string, name: string): void;
}

export interface Field {
  name: string;
  offset: number;
  codec: Codec;
  byDefault: unknown;
}

export interface StructCodec extends Codec {
  fields: Field[];
}

export type Fields = Record<string, unknown>;

const path = (owner: string, name: string) => (owner ? `${owner}.${name}` : name);

export function refuse(owner: string, name: string, value: unknown, expected: string): never {
  const isSimple =
    value == null || typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
  const shown = isSimple
    ? `${value}`
    : typeof value === "string"
      ? `"${value}"`
      : Object.prototype.toString.call(value);
  throw new TypeError(`${path(owner, name)} is ${shown}; expected ${expected}`);
}

export function number(value: unknown, owner: string, name: string): number {
  return typeof value === "number" ? value : refuse(owner, name, value, "a number");
}

export function unsigned(value: unknown, owner: string, name: string): number {
  const fits = typeof value === "number" && value >>> 0 === value;
  return fits ? value : refuse(owner, name, value, "a whole number from 0 to 4294967295");
}

function identifier(value: unknown, owner: string, name: string): bigint {
  const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  const fits = typeof whole === "bigint" && BigInt.asUintN(64, whole) === whole;
  return fits ? whole : refuse(owner, name, value, "a whole number from 0 to 2^64 - 1");
}

function truth(value: unknown, owner: string, name: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(owner, name, value, "true or false");
}

/** A parameter that is passed by value, as WebAssembly takes it. */
export function argument(kind: string, value: unknown, name: string): number | bigint {
  if (kind === "f32" || kind === "f64") return number(value, "", name);
  if (kind === "u64") return identifier(value, "", name);
  return kind === "bool" ? truth(value, "", name) : unsigned(value, "", name);
}

/** Four bytes that hold what `encode` gives, such as a pointer. */
export function word(
  encode: (value: unknown, owner: string, name: string) => number,
  decode: (bits: number) => unknown = (bits) => bits,
): Codec {
  return {
    size: 4,
    alignment: 4,
    read: (address) => decode(heap.view.getUint32(address, true)),
    write(address, value, owner, name) {
      // Before `heap.view` is read, since encoding may grow the memory.
      const bits = encode(value, owner, name);
      heap.view.setUint32(address, bits, true);
    },
  };
}

const SCALARS: Record<string, Codec> = {
  f32: {
    size: 4,
    alignment: 4,
    read: (address) => heap.view.getFloat32(address, true),
    write: (address, value, owner, name) => heap.view.setFloat32(address, number(value, owner, name), true),
  },
  f64: {
    size: 8,
    alignment: 8,
    read: (address) => heap.view.getFloat64(address, true),
    write: (address, value, owner, name) => heap.view.setFloat64(address, number(value, owner, name), true),
  },
  u64: {
    size: 8,
    alignment: 8,
    read: (address) => heap.view.getBigUint64(address, true),
    write: (address, value, owner, name) => heap.view.setBigUint64(address, identifier(value, owner, name), true),
  },
  bool: word(truth, Boolean),
  Status: word(unsigned, (bits) => bits | 0),
};

/** The properties of a class's instance, with its getters, but for its methods and what `_` marks as private. */
export function publicFields(instance: object): string[] {
  const fields: string[] = [];
  let level = instance as object | null;
  for (; level && level !== Object.prototype; level = Object.getPrototypeOf(level) as object | null) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(level))) {
      if (typeof value !== "function" && !name.startsWith("_")) fields.push(name);
    }
  }
  return fields;
}

/** Refuses anything but an object, and a misspelt field. An engine's whole vector or quaternion may have more. */
export function checkFields(value: unknown, names: readonly string[], where: string): asserts value is Fields {
  const expected = () => `an object with fields from: ${names.join(", ")}`;
  if (typeof value !== "object" || value === null) refuse("", where, value, expected());
  const isInstance = Object.getPrototypeOf(value) !== Object.prototype;
  if (isInstance && names[0] === "x" && names.every((name) => name in value)) return;
  // Such as a promise, an array or a map, which would pass for all defaults.
  if (isInstance && !names.some((name) => name in value)) refuse("", where, value, expected());
  for (const key of isInstance ? publicFields(value) : Object.keys(value)) {
    if (!names.includes(key)) throw new TypeError(`${where} has no field ${key}; expected ${expected()}`);
  }
}

function struct(members: Member[]): StructCodec {
  const roundUp = (size: number, step: number) => Math.ceil(size / step) * step;
  let [size, alignment] = [0, 1];
  const fields = members.map(([name, kind, role, byDefault]): Field => {
    const codec = role === "value" ? codecOf(kind) : pointers.codec(kind, role);
    const offset = roundUp(size, codec.alignment);
    [size, alignment] = [offset + codec.size, Math.max(alignment, codec.alignment)];
    const empty = role !== "value" ? undefined : kind in description.structs ? {} : kind === "bool" ? false : 0;
    return { name, offset, codec, byDefault: byDefault ?? empty };
  });
  const names = fields.map((field) => field.name);
  return {
    size: roundUp(size, alignment),
    alignment,
    fields,
    read(address) {
      const value: Fields = {};
      for (const { name, offset, codec } of fields) value[name] = codec.read(address + offset);
      return value;
    },
    write(address, value, owner, ownName) {
      const where = path(owner, ownName);
      checkFields(value, names, where);
      for (const { name, offset, codec, byDefault } of fields) {
        const given = value[name];
        codec.write(address + offset, given === undefined ? byDefault : given, where, name);
      }
    },
  };
}

/** call.ts fills this in: a struct's pointers last only as long as the call. */
export const pointers = {} as { codec(kind: string, role: Member[2]): Codec };

const codecs = new Map(Object.entries(SCALARS));

export function codecOf(kind: string): Codec {
  let codec = codecs.get(kind);
  if (!codec) {
    const members = description.structs[kind];
    codecs.set(kind, (codec = members ? struct(members) : word(unsigned)));
  }
  return codec;
}
