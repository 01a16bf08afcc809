function isLazy(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

function holdsLazy(value: unknown): value is object {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  return Object.values(value).some((part) => isLazy(part) || holdsLazy(part));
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
  } else if (holdsLazy(value)) {
    yield "{";
    for (const [key, part] of Object.entries(value)) {
      yield `${separator}\n${inner}${JSON.stringify(key)}: `;
      yield* pieces(part, inner);
      separator = ",";
    }
    yield `\n${indent}}`;
  } else {
    yield JSON.stringify(value ?? null, null, 2).replaceAll("\n", `\n${indent}`);
  }
}

/**
 * Indented JSON, in which an async iterable becomes an array as it is read. Years of games then fit neither in
 * one query, which would stall the embedded database, nor in one piece, which a serverless host would refuse.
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
