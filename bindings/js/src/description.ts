/// <reference lib="esnext.disposable" preserve="true" />
// The form in which generated.ts describes golf.h to the code that marshals.

/** A value as a caller gives it: a field that is left out has its default, which is 0 for most. */
export type Input<T> = { readonly [Name in keyof T]?: FieldInput<T[Name]> };
type FieldInput<T> = T extends bigint
  ? bigint | number
  : T extends number | boolean | Disposable
    ? T
    : T extends object
      ? T[keyof T] extends (...values: never[]) => unknown
        ? T
        : Input<T>
      : T;

/** bindings/generator/header.py says what each means. */
export type Role =
  "value" | "in" | "out" | "inout" | "list" | "count" | "shared" | "exclusive" | "new" | "data" | "room";

export type Member = readonly [name: string, kind: string, role: Role, byDefault?: number];

export interface Signature {
  parameters: Member[];
  result: string;
  mayHaveNoAnswer?: boolean;
  /** The table that the call takes out of the world. */
  takesOut?: string;
}

interface Description {
  enums: string[];
  structs: Record<string, Member[]>;
  tables: Record<string, Record<string, Signature>>;
  functions: Record<string, Signature>;
}

export const description: Description = { enums: [], structs: {}, tables: {}, functions: {} };

export function describe(header: Description): void {
  Object.assign(description, header);
}
