interface Account {
  /** Milliseconds of work, counted from the level at which it joined. */
  used: number;
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs a few tasks at a time. The next is always that of whoever has used the least time, however many each has. */
export class FairShare {
  private readonly accounts = new Map<string, Account>();
  /** What each would have used with equal shares. A newcomer starts here, so it neither saves up nor waits for a backlog. */
  private level = 0;
  private running = 0;

  constructor(
    private readonly places: number,
    private readonly now = () => performance.now(),
  ) {}

  /** The tasks of `key` that have not ended. */
  load(key: string): number {
    const account = this.accounts.get(key);
    return account ? account.running + account.waiting.length : 0;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const account = this.accounts.get(key) ?? { used: this.level, running: 0, waiting: [] };
    this.accounts.set(key, account);
    await new Promise<void>((start) => {
      account.waiting.push(start);
      this.startNext();
    });
    const began = this.now();
    try {
      return await task();
    } finally {
      const ms = this.now() - began;
      account.used += ms;
      this.level += ms / this.accounts.size;
      account.running--;
      this.running--;
      this.startNext();
    }
  }

  private startNext(): void {
    if (this.running >= this.places) return;
    let next: Account | undefined;
    for (const [key, account] of this.accounts) {
      if (account.waiting.length > 0) {
        if (!next || account.used < next.used) next = account;
      } else if (account.running === 0 && account.used <= this.level) this.accounts.delete(key);
    }
    if (next) {
      next.running++;
      this.running++;
      next.waiting.shift()?.();
    } else if (this.running === 0) this.accounts.clear();
  }
}
