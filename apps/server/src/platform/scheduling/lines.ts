/** Work with the same key is done one at a time, in order. */
export class Lines {
  private readonly lines = new Map<string, { last?: Promise<unknown>; length: number }>();

  /** How much work with this key has not finished. */
  lengthOf(key: string): number {
    return this.lines.get(key)?.length ?? 0;
  }

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const line = this.lines.get(key) ?? { length: 0 };
    const done = line.last?.then(work) ?? work();
    const leave = (): void => {
      if (--line.length === 0) this.lines.delete(key);
    };
    line.length++;
    line.last = done.then(leave, leave);
    this.lines.set(key, line);
    return done;
  }
}
