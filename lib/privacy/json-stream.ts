function isLazy(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

async function* pieces(value: unknown, indent: string): AsyncGenerator<string> {
  const inner = `${indent}  `;
  let separator = "";
  if (isLazy(value)) {
    yield "[";
    for await (const item of value) {
      yield `${separator}\n${inner}`;
      yield* pieces(item, inner);
      separator = ",";
    }
    yield separator ? `\n${indent}]` : "]";
  } else if (Array.isArray(value) && value.length > 0) {
    yield `[${value.map((row) => `\n${inner}${JSON.stringify(row)}`).join()}\n${indent}]`;
  } else if (value && Object.getPrototypeOf(value) === Object.prototype) {
    yield "{";
    for (const [key, part] of Object.entries(value)) {
      yield `${separator}\n${inner}${JSON.stringify(key)}: `;
      yield* pieces(part, inner);
      separator = ",";
    }
    yield `\n${indent}}`;
  } else {
    yield JSON.stringify(value ?? null);
  }
}

/**
 * Indented JSON with a line for each row of an array. An async iterable becomes an array as it is read: years of
 * games in one query would stall the embedded database, and a serverless host would refuse them in one piece.
 */
export function jsonStream(value: object): ReadableStream<Uint8Array> {
  const source = pieces(value, "");
  return new ReadableStream({
    async pull(controller) {
      const { done, value: text } = await source.next();
      if (done) controller.close();
      else controller.enqueue(new TextEncoder().encode(text));
    },
  });
}
