// PDF.js fills in most of what an older runtime lacks. These are the rest that reading text needs on Node 20 and in older browsers.

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

export function supplyMissingBuiltIns(): void {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object;
  supply(
    globalThis,
    "Iterator",
    Object.assign(function Iterator(): void {}, { prototype: iterators }),
  );
  supply(iterators, "find", function (this: Iterable<unknown>, test: (item: unknown) => boolean): unknown {
    return [...this].find(test);
  });
  supply(
    ArrayBuffer.prototype,
    "transferToFixedLength",
    function (this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  );
}
