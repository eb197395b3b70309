/** What is guessed for a function or a class's instance, which cannot be looked into. */
const OPAQUE = 2000;

/** Freezes plain objects and lists throughout, so that no caller changes what others share. Gives roughly its bytes. */
export function freezeAndWeigh(value: unknown): number {
  if (typeof value === 'string') return 24 + 2 * value.length;
  if (typeof value === 'function') return OPAQUE;
  if (typeof value !== 'object' || value === null) return 8;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const kind = Object.prototype.toString.call(value);
  const isCollection = kind === '[object Map]' || kind === '[object Set]';
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
  if (!isCollection && !isPlain) return OPAQUE;
  let weight = 48;
  for (const part of isCollection ? (value as Iterable<unknown>) : Object.values(Object.freeze(value))) {
    weight += freezeAndWeigh(part);
  }
  return weight;
}
