/** Measures work by counting calls, which unlike time is the same on every machine. */

/** How often these methods, each given as `[class, name]`, are called during `action`. */
export function countCalls(methods, action) {
  let calls = 0;
  const originals = methods.map(([{ prototype }, name]) => {
    const original = prototype[name];
    // A spy would keep the arguments of millions of calls.
    prototype[name] = function (...values) {
      calls += 1;
      return original.apply(this, values);
    };
    return original;
  });
  try {
    action();
  } finally {
    for (const [index, [{ prototype }, name]] of methods.entries()) prototype[name] = originals[index];
  }
  return calls;
}
