// The WebAssembly instance, and scratch space in its memory.

export type Arguments = (number | bigint)[];
export type NativeFunction = (...values: Arguments) => number;

const PAGE_BYTES = 65536;

/** The library exports no allocator, so we grow its memory for ourselves, and use those pages as a stack. */
export class Heap {
  readonly exports: WebAssembly.Exports;
  readonly table: WebAssembly.Table;
  readonly #memory: WebAssembly.Memory;
  view: DataView;
  bytes: Uint8Array;
  /** The next free address. */
  top = 0;
  #start = 0;
  #end = 0;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports;
    this.table = instance.exports.__indirect_function_table as WebAssembly.Table;
    this.#memory = instance.exports.memory as WebAssembly.Memory;
    this.view = new DataView(this.#memory.buffer);
    this.bytes = new Uint8Array(this.#memory.buffer);
  }

  /** Call it whenever the library has run: growing the memory empties the old views. */
  refresh(): void {
    if (this.bytes.length > 0) return;
    this.view = new DataView(this.#memory.buffer);
    this.bytes = new Uint8Array(this.#memory.buffer);
  }

  /** Gives the address of zeroed bytes, which last until `release`. */
  allocate(size: number): number {
    if (this.top + size > this.#end) {
      const pages = Math.ceil(Math.max(size, 2 * (this.#end - this.#start), 1) / PAGE_BYTES);
      this.top = this.#start = this.#memory.grow(pages) * PAGE_BYTES;
      this.#end = this.#start + pages * PAGE_BYTES;
      this.refresh();
    }
    const address = this.top;
    this.top += Math.ceil(size / 8) * 8;
    this.bytes.fill(0, address, this.top);
    return address;
  }

  /** Frees what was allocated since `top` was `mark`. */
  release(mark: number): void {
    this.top = Math.max(mark, this.#start);
  }

  copy(array: ArrayBufferView): number {
    const address = this.allocate(array.byteLength);
    this.bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }

  text(address: number): string {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }

  /** Makes a C function pointer. The table takes only WebAssembly's functions, so a tiny module re-exports ours. */
  addFunction(parameters: readonly ("i32" | "f32")[], body: (...values: number[]) => number): number {
    const code = { i32: 0x7f, f32: 0x7d };
    const section = (id: number, ...content: number[]) => [id, content.length, ...content];
    const name = [1, "f".charCodeAt(0)];
    const module = new Uint8Array([
      ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      ...section(1, 1, 0x60, parameters.length, ...parameters.map((type) => code[type]), 1, code.i32), // a type
      ...section(2, 1, ...name, ...name, 0, 0), // import f.f, of that type
      ...section(7, 1, ...name, 0, 0), // export it as f
    ]);
    const index = this.table.grow(1);
    this.table.set(index, new WebAssembly.Instance(new WebAssembly.Module(module), { f: { f: body } }).exports.f);
    return index;
  }
}

export let heap: Heap;

export function start(instance: WebAssembly.Instance): void {
  heap = new Heap(instance);
}
