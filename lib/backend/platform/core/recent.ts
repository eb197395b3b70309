interface Entry<Value> {
  value: Value;
  weight: number;
  /** It was asked for since it last stood to be dropped. A flag costs far less than moving it at each use. */
  used: boolean;
}

/** A map that drops what has not been used for longest, roughly, once its entries weigh more than the limit. */
export class Recent<Value> {
  private readonly entries = new Map<string, Entry<Value>>();
  private weight = 0;

  constructor(private readonly limit: number) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.used = true;
    return entry?.value;
  }

  set(key: string, value: Value, weight = 1): Value {
    this.delete(key);
    if (weight > this.limit) return value;
    if (this.weight + weight > this.limit) this.shrinkTo(Math.min(this.limit - weight, 0.9 * this.limit));
    this.entries.set(key, { value, weight, used: false });
    this.weight += weight;
    return value;
  }

  delete(key: string): void {
    this.weight -= this.entries.get(key)?.weight ?? 0;
    this.entries.delete(key);
  }

  private shrinkTo(weight: number): void {
    for (const [key, entry] of this.entries) {
      if (this.weight <= weight) return;
      this.entries.delete(key);
      if (entry.used) this.entries.set(key, entry);
      else this.weight -= entry.weight;
      entry.used = false;
    }
  }
}
