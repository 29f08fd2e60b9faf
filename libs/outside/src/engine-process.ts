// One Python process, which answers its calls in order. The runner's Process was rejected: it runs a shell, takes
// one call at a time, and keeps Node alive.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { EngineFault, type FaultCause } from '@parlor/game-kit';
import type { Kind } from './spec';

/** The command's own copy of the package, so that the two always match. */
const PACKAGE = join(__dirname, '../../python/src');
const START = `import sys
if sys.version_info < (3, 10): sys.exit("Python 3.10 or later is needed, and this is " + sys.version.split()[0])
sys.path[:] = [sys.argv[1]] + [path for path in sys.path if path]
from parlor.engine.server import serve
serve(sys.argv[2])`;
const GREETING = 'parlor.engine';

/** After this long on one call, those that wait behind it go to another process. */
const STALLED_MS = 1000;
const IDLE_MS = 10 * 60_000;
/** A game needs none of the arena's or a provider's secrets. */
const SECRET = /(^|_)(KEY|TOKEN|SECRET|PASSWORD|URL|HEADERS)$/i;

export interface Request {
  readonly op: 'describe' | 'names' | 'open' | 'steps' | 'choose';
  readonly seconds: number;
  readonly table?: number;
  readonly [field: string]: unknown;
}

/** A call was held up by another's trouble, and is to be made again elsewhere. */
export class Displaced extends Error {}

interface Call {
  readonly request: Request;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

export class EngineProcess {
  hasEnded = false;
  isStalled = false;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly python: string;
  private readonly calls: Call[] = [];
  private hasGreeted = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    kind: Kind,
    environment: NodeJS.ProcessEnv,
    /** Whether the calls behind a slow one have somewhere else to go. */
    private readonly hasRoom: () => boolean,
  ) {
    const named = environment.PARLOR_PYTHON?.trim() ?? '';
    this.python = named === '' ? (process.platform === 'win32' ? 'python' : 'python3') : named;
    const kept = Object.entries(environment).filter(([name]) => !SECRET.test(name));
    this.child = spawn(this.python, ['-B', '-c', START, PACKAGE, kind], {
      stdio: ['pipe', 'pipe', 'inherit'],
      // Without a fixed hash seed, a set of strings has another order in each process.
      env: { ...Object.fromEntries(kept), PYTHONHASHSEED: '0', PYTHONUTF8: '1', OPENBLAS_NUM_THREADS: '1' },
      windowsHide: true,
    });
    const { stdin, stdout } = this.child;
    // Only the timer of a running call keeps Node alive.
    this.child.unref();
    for (const pipe of [stdin, stdout]) if (pipe instanceof Socket) pipe.unref();
    stdin.on('error', () => undefined);
    createInterface({ input: stdout }).on('line', (line) => this.read(line));
    this.child.on('error', (error) => this.end(this.notStarted(error.message)));
    this.child.on('close', (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with code ${String(code)}`;
      const isBroken = !this.hasGreeted && !signal;
      this.end(isBroken ? this.notStarted(`it ${how}`) : new EngineFault('died', `Python ${how}.`));
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get waiting(): number {
    return this.calls.length;
  }

  call<Answer>(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.calls.push({ request, resolve, reject }) === 1) this.watch();
      this.send(request);
    });
  }

  closeTable(table: number): void {
    if (!this.hasEnded) this.send({ op: 'close', table });
  }

  /** Fails every call, since none is to be made again. */
  close(): void {
    const fault = new EngineFault('missing', 'The engine was closed.');
    for (const call of this.calls.splice(0)) call.reject(fault);
    this.end(fault);
  }

  private send(request: object): void {
    const { stdin } = this.child;
    // One write for all that this turn of the event loop asks, since each write wakes Python.
    if (!stdin.writableCorked) {
      stdin.cork();
      setImmediate(() => stdin.uncork());
    }
    stdin.write(`${JSON.stringify(request)}\n`);
  }

  private read(line: string): void {
    if (!this.hasGreeted) {
      this.hasGreeted = line === GREETING;
      return;
    }
    let answer: { fault?: FaultCause; detail?: string } | null;
    try {
      answer = JSON.parse(line) as typeof answer;
    } catch {
      this.end(new EngineFault('died', 'Python stopped in the middle of an answer.'));
      return;
    }
    const call = this.calls.shift();
    this.watch();
    if (answer?.fault) call?.reject(new EngineFault(answer.fault, answer.detail));
    else call?.resolve(answer);
  }

  /** Times the call that is running, from when the one before it ended. */
  private watch(): void {
    clearTimeout(this.timer);
    this.isStalled = false;
    const [running] = this.calls;
    if (this.hasEnded) return;
    if (!running) {
      this.timer = setTimeout(() => this.close(), IDLE_MS).unref();
      return;
    }
    const { seconds } = running.request;
    const stalledMs = Math.min(STALLED_MS, seconds * 500);
    // In two parts, so that an answer is read in time though Node itself was held up past the limit.
    this.timer = setTimeout(() => {
      this.stall();
      const hung = (): void => this.end(new EngineFault('hung', `It took more than ${seconds} s.`));
      const late = (): void => void (this.timer = setTimeout(hung, 10));
      this.timer = setTimeout(late, seconds * 1000 - stalledMs);
    }, stalledMs);
  }

  private stall(): void {
    this.isStalled = true;
    if (!this.hasRoom()) return;
    // They stay in the list, since Python will still answer them.
    for (const call of this.calls.slice(1)) call.reject(new Displaced());
  }

  private notStarted(why: string): EngineFault {
    const fix = 'Install Python 3.10 or later, or set PARLOR_PYTHON to its path.';
    return new EngineFault('missing', `\`${this.python}\` did not run (${why}). ${fix}`);
  }

  /** The fault is the running call's alone. */
  private end(fault: EngineFault): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearTimeout(this.timer);
    this.child.kill('SIGKILL');
    this.calls.splice(0).forEach((call, place) => call.reject(place === 0 ? fault : new Displaced()));
  }
}
