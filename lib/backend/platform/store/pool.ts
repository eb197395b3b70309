/** Lends each of its items to one borrower at a time, first come first served. */
export class Pool<Item> {
  private readonly idle: Item[];
  private readonly waiting: ((item: Item) => void)[] = [];

  constructor(readonly items: Item[]) {
    this.idle = [...items];
  }

  async take(): Promise<Item> {
    return this.idle.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  give(item: Item): void {
    const next = this.waiting.shift();
    if (next) next(item);
    else this.idle.push(item);
  }

  async use<Result>(work: (item: Item) => Promise<Result>): Promise<Result> {
    const item = await this.take();
    try {
      return await work(item);
    } finally {
      this.give(item);
    }
  }
}
