/** Work with the same key is done one at a time, in order. */
export class Lines {
  private readonly lasts = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const done = this.lasts.get(key)?.then(work) ?? work();
    const leave = (): void => {
      if (this.lasts.get(key) === last) this.lasts.delete(key);
    };
    const last = done.then(leave, leave);
    this.lasts.set(key, last);
    return done;
  }
}
