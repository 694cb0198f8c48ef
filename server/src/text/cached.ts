/** Works a value out once for each entry or game. Their text never changes, so it holds for as long as they live. */
export function cached<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute(key, ...rest)));
    return value;
  };
}

/** Works a value out on first use, so that a run which never needs it starts sooner. */
export function lazy<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
