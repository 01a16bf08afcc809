/**
 * Makes each result once, when it is first asked for. Give `most` where the keys come from users: after that many,
 * all are forgotten, so that a server's memory does not grow.
 */
export function remembered<Result, Key = void>(
  make: (key: Key) => Result,
  most = Infinity,
): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (results.has(key)) return results.get(key) as Result;
    if (results.size >= most) results.clear();
    const result = make(key);
    results.set(key, result);
    return result;
  };
}
