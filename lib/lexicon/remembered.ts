/** Makes each result once, when it is first asked for. A server thus prepares only the languages that it uses. */
export function remembered<Result, Key = void>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key) as Result;
  };
}
