import { setTimeout as sleep } from 'node:timers/promises';
import type { execa, ResultPromise } from 'execa';
import { type Failure, PlayerFailure } from '../failure';
import { Lines } from '../lines';
import { hasGroups, killAtExit, killTree } from './reaper';

const GRACE_MS = 2000;
const PIPES = { stdin: 'pipe', stdout: 'pipe', stderr: 'inherit', buffer: false, reject: false } as const;

export interface Program {
  readonly command: string;
  /** Where it runs, if not here. */
  readonly folder?: string | undefined;
  readonly environment: NodeJS.ProcessEnv;
  readonly timeoutSeconds: number;
}

/** For errors: what the process is called, and what to tell its author. */
export interface Wording {
  readonly noun: string;
  readonly ifSilent: string;
  readonly ifEnded: string;
}

/** A process, which plays one game at a time. */
export class Process {
  hasExited = false;
  private readonly child: ResultPromise<typeof PIPES>;
  private readonly lines: Lines;
  private readonly exited: Promise<string>;
  private readonly forget: (() => void) | undefined;

  constructor(
    spawn: typeof execa,
    protected readonly program: Program,
    private readonly wording: Wording,
  ) {
    // In a group of its own: Ctrl-C is then ours to handle, and its own children can be ended with it.
    this.child = spawn(program.command, {
      ...PIPES,
      shell: true,
      detached: hasGroups(),
      cwd: program.folder,
      env: program.environment,
      // Otherwise the keys that were taken out would come back.
      extendEnv: false,
      // It would end only the shell, and on Windows the rest could then not be found.
      cleanup: false,
    });
    this.forget = this.child.pid === undefined ? undefined : killAtExit(this.child.pid);
    this.lines = new Lines(this.child.stdout);
    this.exited = this.child.then(({ exitCode, signal, originalMessage }) => {
      this.hasExited = true;
      if (exitCode !== undefined) return `exited with code ${exitCode}`;
      return signal ? `was ended by ${signal}` : `could not start (${String(originalMessage)})`;
    });
    // A closed pipe shows as the missing answer, with the exit code.
    this.child.stdin.on('error', () => undefined);
  }

  /** The lines that it has printed and was not asked for. */
  takeUnread(): string[] {
    return this.lines.takeAll();
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await this.exit();
    const { pid, exitCode } = this.child;
    // On Windows the id of a process that has ended may be another's by now.
    if (pid !== undefined && (hasGroups() || exitCode === null)) killTree(pid);
    this.forget?.();
    this.child.stdout.destroy();
  }

  /** The next line that `isAnswer` takes. The time limit is for all the lines up to it. */
  async nextLine(signal: AbortSignal, isAnswer: (line: string) => boolean = () => true): Promise<string> {
    const { timeoutSeconds } = this.program;
    const late = new AbortController();
    const hung = `gave no answer in ${timeoutSeconds} s. ${this.wording.ifSilent}`;
    const timer = setTimeout(() => late.abort(this.failure(hung)), timeoutSeconds * 1000);
    const either = AbortSignal.any([signal, late.signal]);
    try {
      for (let line = await this.lines.next(either); line !== undefined; line = await this.lines.next(either))
        if (isAnswer(line)) return line;
    } finally {
      clearTimeout(timer);
    }
    throw this.failure(`${await this.exit()} without answering. ${this.wording.ifEnded}`);
  }

  private exit(): Promise<string> {
    return Promise.race([this.exited, sleep(GRACE_MS, 'closed its output', { ref: false })]);
  }

  failure(what: string): Failure {
    return new PlayerFailure(`The ${this.wording.noun} \`${this.program.command}\` ${what}`, {
      part: 'program',
    });
  }
}
