import type { Readable } from 'node:stream';

/** Far more than any move and its note. */
const MOST_UNREAD = 1_000_000;

/** A stream's lines, asked for one at a time. readline was rejected: it holds a line of any length. */
export class Lines {
  private unread = '';
  private ended = false;
  private wake: (() => void) | undefined;

  constructor(private readonly stream: Readable) {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      this.unread += chunk;
      if (this.unread.length > MOST_UNREAD) stream.pause();
      this.wake?.();
    });
    for (const event of ['end', 'error']) {
      stream.on(event, () => {
        this.ended = true;
        this.wake?.();
      });
    }
  }

  /** What has come and was not asked for, with any half line. */
  takeAll(): string[] {
    const lines = this.unread.split('\n').flatMap((line) => line.trim() || []);
    this.unread = '';
    return lines;
  }

  /** The next line that is not blank, cut if it is endless; or undefined once the stream has ended. */
  async next(signal: AbortSignal): Promise<string | undefined> {
    for (;;) {
      signal.throwIfAborted();
      this.unread = this.unread.trimStart();
      const end = this.unread.indexOf('\n');
      if (end >= 0 || this.ended || this.unread.length > MOST_UNREAD) {
        const line = end >= 0 ? this.unread.slice(0, end) : this.unread;
        this.unread = this.unread.slice(line.length);
        return line.trim() || undefined;
      }
      await this.more(signal);
    }
  }

  private more(signal: AbortSignal): Promise<void> {
    this.stream.resume();
    return new Promise((resolve) => {
      const wake = (): void => {
        signal.removeEventListener('abort', wake);
        resolve();
      };
      signal.addEventListener('abort', wake);
      this.wake = wake;
    });
  }
}
