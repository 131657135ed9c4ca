// Calls in both directions, driven by the description of golf.h.
//
// A host's models are held by the worlds, shots and plays that use them, and each call makes its handle's models the
// current ones. So the library needs no `user` or `release`, and a model that refers to its world is still collected.
import { argument, codecOf, type Fields, pointers, refuse, word } from "./codec.js";
import { description, type Signature } from "./description.js";
import { GolfError } from "./error.js";
import type { Status } from "./generated.js";
import { type Arguments, heap, type NativeFunction } from "./heap.js";

const [OK, NO_GROUND, ERROR_CALLBACK, ERROR_UNREACHABLE, ERROR_INTERNAL] = [0, 2, -3, -6, -7] as const;

type Model = Record<string, (...values: unknown[]) => unknown>;
type Models = Readonly<Record<string, Model | undefined>>;

/** One call into the library. */
interface Scope {
  models: Models;
  /** The first thing that a callback threw. */
  failure?: { thrown: unknown };
}

/** What a constructor's call gives. */
export class Made {
  constructor(
    readonly kind: string,
    public pointer: number,
    public models: Models,
  ) {}
}

let scope: Scope = { models: {} };
/** Stands for the running callback. What the library lends it is valid only until it returns. */
let lease = { valid: false };
/** After a trap, such as running out of memory, the library's state is unknown. */
let trap: GolfError | undefined;

const freeName = (kind: string) => `golf_${kind.toLowerCase()}_free`;
const unfreed = new FinalizationRegistry<Omit<Made, "models">>(({ kind, pointer }) => {
  if (!trap) call(freeName(kind), pointer);
});

/** Owns something in the library, through golf_world_free, golf_shot_free, golf_play_free or golf_shape_free. */
export abstract class Handle {
  /** @internal */
  readonly made: Made;

  protected constructor(made: unknown) {
    if (!(made instanceof Made)) throw new TypeError("make a Shape with Shape.mesh, .capsule, .box or .hull");
    this.made = made;
    unfreed.register(this, { kind: made.kind, pointer: made.pointer }, this);
  }

  /** Frees it now. Otherwise the garbage collector does, but never during a loop that does not yield. */
  free(): void {
    call(freeName(this.made.kind), this.made.pointer);
    unfreed.unregister(this);
    Object.assign(this.made, { pointer: 0, models: {} });
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

function pointerOf(kind: string, handle: unknown, owner: string, name: string): number {
  if (!(handle instanceof Handle) || handle.made.kind !== kind) refuse(owner, name, handle, `a ${kind}`);
  if (!handle.made.pointer) throw new TypeError(`${owner ? `${owner}.` : ""}${name} has been freed`);
  return handle.made.pointer;
}

/** Makes `model` the current one of its kind, and fills the table that leads to it. */
function addModel(kind: string, model: unknown, owner: string, name: string): number {
  const callbacks = Object.entries(description.tables[kind] ?? {});
  const names = callbacks.map(([callback]) => callback);
  const methods = typeof model === "function" && names.length === 1 ? { [names.join()]: model } : model;
  if (!names.every((callback) => typeof (methods as Model | null)?.[callback] === "function")) {
    refuse(owner, name, model, `an object with ${names.join(", ")}`);
  }
  scope.models = { ...scope.models, [kind]: methods as Model };
  const functions = callbacks.map(([callback, signature]) => trampoline(kind, callback, signature));
  return heap.copy(Uint32Array.of(0, ...functions, 0));
}

/** The library's own terrain or field, as an object. */
function borrowModel(kind: string, address: number): Model {
  const [lent, { models }] = [lease, scope];
  const methods = Object.entries(description.tables[kind] ?? {}).map(([name, signature], index) => {
    const method = (...values: unknown[]) => {
      if (!lent.valid) throw new TypeError(`this ${kind} was valid only during the callback that it was given to`);
      const user = heap.view.getUint32(address, true);
      const native = heap.table.get(heap.view.getUint32(address + 4 + 4 * index, true)) as NativeFunction;
      return invoke((...rest) => native(user, ...rest), signature, values, models);
    };
    return [name, method] as const;
  });
  return Object.fromEntries(methods);
}

pointers.codec = (kind, role) =>
  word(
    (value, owner, name) => {
      if (role === "shared") return pointerOf(kind, value, owner, name);
      if (value == null) return 0;
      return role === "data" ? heap.copy(value as ArrayBufferView) : addModel(kind, value, owner, name);
    },
    (address) => borrowModel(kind, address),
  );

const trampolines = new Map<Signature, number>();

function trampoline(kind: string, name: string, signature: Signature): number {
  const body = (_user: number, ...values: number[]) => {
    if (scope.failure) return ERROR_CALLBACK;
    const outer = lease;
    lease = { valid: true };
    try {
      heap.refresh();
      return answer(scope.models[kind] as Model, name, signature, values);
    } catch (thrown) {
      scope.failure = { thrown };
      return ERROR_CALLBACK;
    } finally {
      lease.valid = false;
      lease = outer;
    }
  };
  const types = signature.parameters.map(([, , role]) => (role === "value" ? "f32" : "i32"));
  const index = trampolines.get(signature) ?? heap.addFunction(["i32", ...types], body);
  trampolines.set(signature, index);
  return index;
}

/** Runs one of a host's callbacks on the library's arguments. */
function answer(model: Model, method: string, { parameters, mayHaveNoAnswer }: Signature, values: number[]): number {
  const address = (index: number) => (values[index] as number) >>> 0;
  const inputs: unknown[] = [];
  let outputCount = 0;
  parameters.forEach(([, kind, role], index) => {
    if (role === "out") outputCount++;
    else if (role === "value") inputs.push(values[index]);
    else
      inputs.push(kind in description.tables ? borrowModel(kind, address(index)) : codecOf(kind).read(address(index)));
  });
  const result = model[method]?.(...inputs);
  // A collider's output already says that nothing was hit.
  if (result == null && mayHaveNoAnswer) return method === "sweep" ? OK : NO_GROUND;
  const where = `${method}()`;
  parameters.forEach(([name, kind, role], index) => {
    if (role === "inout") codecOf(kind).write(address(index), result ?? inputs[index], "", name);
    if (role !== "out") return;
    if (outputCount > 1) codecOf(kind).write(address(index), (result as Fields | undefined)?.[name], where, name);
    else codecOf(kind).write(address(index), result, "", where);
  });
  return OK;
}

/** Turns a caller's values into a C function's arguments. */
function encode({ parameters }: Signature, values: unknown[], given: unknown[]): Arguments {
  let next = 0;
  let count: number | undefined;
  return parameters.map(([name, kind, role], index) => {
    if (role === "out" || role === "new") return heap.allocate(codecOf(kind).size);
    if (role === "count") return count as number;
    const value = (given[index] = values[next++]);
    if (role === "value") return argument(kind, value, name);
    if (role === "shared" || role === "exclusive") return pointerOf(kind, value, "", name);
    if (role === "data") return heap.copy(value as ArrayBufferView);
    if (role === "room") return heap.allocate((value as ArrayBufferView).byteLength);
    if (kind in description.tables) return addModel(kind, value, "", name);
    const codec = codecOf(kind);
    if (role !== "list") {
      const address = heap.allocate(codec.size);
      codec.write(address, value, "", name);
      return address;
    }
    if (!Array.isArray(value)) refuse("", name, value, "an array");
    if (value.length !== (count ??= value.length)) {
      throw new RangeError(`${name} has ${value.length} values; expected ${count}, as before it`);
    }
    const first = heap.allocate(codec.size * value.length);
    for (let row = 0; row < value.length; row++)
      codec.write(first + row * codec.size, value[row], "", `${name}[${row}]`);
    return first;
  });
}

/** Gives a call's outputs, and brings what it changed in place up to date. */
function decode({ parameters }: Signature, addresses: Arguments, given: unknown[]): unknown {
  const outputs: [string, unknown][] = [];
  let changed: unknown;
  parameters.forEach(([name, kind, role], index) => {
    const address = addresses[index] as number;
    if (role === "out") outputs.push([name, codecOf(kind).read(address)]);
    else if (role === "new") outputs.push([name, new Made(kind, heap.view.getUint32(address, true), scope.models)]);
    else if (role === "inout") changed = Object.assign(given[index] as Fields, codecOf(kind).read(address));
    else if (role === "room") {
      const { buffer, byteOffset, byteLength } = given[index] as ArrayBufferView;
      new Uint8Array(buffer, byteOffset, byteLength).set(heap.bytes.subarray(address, address + byteLength));
    }
  });
  return outputs.length > 1 ? Object.fromEntries(outputs) : outputs[0] ? outputs[0][1] : changed;
}

function enter(native: NativeFunction, addresses: Arguments): number {
  try {
    return native(...addresses);
  } catch (cause) {
    const message = "the library has stopped, probably out of memory: free each world, shot, play and shape after use";
    throw (trap ??= new GolfError(ERROR_INTERNAL, message, { cause }));
  } finally {
    heap.refresh();
  }
}

function invoke(native: NativeFunction, signature: Signature, values: unknown[], models: Models): unknown {
  if (trap) throw trap;
  const [outer, mark] = [scope, heap.top];
  scope = { models };
  try {
    const given: unknown[] = [];
    const addresses = encode(signature, values, given);
    if (signature.result in description.structs) {
      const result = heap.allocate(codecOf(signature.result).size);
      enter(native, [result, ...addresses]);
      return codecOf(signature.result).read(result);
    }
    const status = enter(native, addresses);
    if (signature.result !== "Status") return status;

    // A failure may keep completed steps or good rows.
    const keepsWork = signature.parameters.some(([, , role]) => role === "room") || signature.mayHaveNoAnswer;
    const result =
      status >= 0 || status === ERROR_UNREACHABLE || keepsWork ? decode(signature, addresses, given) : null;
    if (scope.failure) throw scope.failure.thrown;
    if (status < 0) {
      const message = heap.text((heap.exports.golf_last_error as NativeFunction)() >>> 0);
      const error = new GolfError(status as Status, message);
      // A batch's caller decides what a bad row means, and must tell it from what a model throws.
      if (signature === description.functions.golf_simulate_batch) return error;
      throw status === ERROR_UNREACHABLE ? Object.assign(error, { attempt: result }) : error;
    }
    if (signature.parameters[0]?.[2] === "exclusive" && given[0] instanceof Handle) {
      given[0].made.models = signature.takesOut ? { ...scope.models, [signature.takesOut]: undefined } : scope.models;
    }
    if (!signature.mayHaveNoAnswer) return result;
    return signature.parameters.some(([, , role]) => role === "out") ? (status === OK ? result : null) : status === OK;
  } finally {
    scope = outer;
    heap.release(mark);
  }
}

/** Freeing takes a bare pointer, since its handle may be gone. */
const FREE: Signature = { parameters: [["pointer", "u32", "value"]], result: "Status" };

/** Calls a function of golf.h, given each parameter that is not an output or a list's count. */
export function call(name: string, ...values: unknown[]): unknown {
  const signature = name.endsWith("_free") ? FREE : (description.functions[name] as Signature);
  // A play that is given a world uses that world's models in the call, and keeps them if it succeeds.
  const holder = values[1] instanceof Handle ? values[1] : values[0];
  const models = holder instanceof Handle ? holder.made.models : {};
  return invoke(heap.exports[name] as NativeFunction, signature, values, models);
}
