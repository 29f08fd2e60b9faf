import { EventEmitter, once } from 'node:events';
import { basename } from 'node:path';
import type { View } from '@parlor/client';
import { isRecord, quote } from '@parlor/game-kit';
import type { Usage } from '@parlor/protocol';
import { Failure } from '../failure';
import { parseJson } from '../json';
import { tell } from '../terminal';
import type { Answer, Call, MoveChooser, BarePlayer } from '../player';
import { Process, type Program } from './process';
import { ReportedUsage } from '../usage';

/** How long a new game waits for a process that is kept alive, whose game may be just ending. */
const HANDOVER_MS = 1000;
const PROTOCOL =
  'For each line that it reads it must print one line, {"move": {...}} or {"resign": true}, and flush it.';
/** How much of a line that is no answer is passed on. */
const STRAY_LENGTH = 10_000;

/** Whether a line was meant as an answer, well formed or not. */
function isAnswer(line: string): boolean {
  const value = line.startsWith('{') ? parseJson(line) : undefined;
  return isRecord(value) && ('move' in value || 'resign' in value);
}

/** The script's file name. The rest of a command stays off the ledger, since it may hold a secret. */
function nameOf(command: string): string {
  const words = command.split(/[\s"']+/).filter((word) => /^[^=-][^=]*$/.test(word));
  const script = words.slice(0, 3).find((word) => /^[\w./\\-]+\.[a-z]{1,4}$/i.test(word));
  return basename(script ?? words[0] ?? 'program');
}

const WORDING = {
  noun: 'program',
  ifSilent:
    'It must end each answer with a newline and flush its output. If it needs longer, raise --timeout.',
  ifEnded: 'It must run until its input ends.',
};

class JsonProcess extends Process {
  /** What it has asked for, with any answer. */
  readonly wants = { result: false, keepAlive: false };

  /** Sends a line, and returns the line that answers it. */
  async ask(request: object, signal: AbortSignal): Promise<string> {
    const unasked = this.takeUnread().find((line) => this.takes(line));
    if (unasked) throw this.failure(`printed ${quote(unasked)} unasked. ${PROTOCOL}`);
    this.send(JSON.stringify(request));
    let stray: string | undefined;
    try {
      return await this.nextLine(signal, (line) => this.takes((stray = line)));
    } catch (error) {
      if (signal.aborted || !(error instanceof Failure) || stray === undefined) throw error;
      throw new Failure(`${error.message} It last printed ${quote(stray)}, which is no answer. ${PROTOCOL}`);
    }
  }

  /** Any other line goes to stderr: a library may print while it is imported, before its user can stop it. */
  private takes(line: string): boolean {
    if (isAnswer(line)) return true;
    tell(`[${nameOf(this.program.command)}, not an answer] ${line.slice(0, STRAY_LENGTH)}`);
    return false;
  }
}

/** A program's processes. Each game gets a new one, unless one that asked to stay alive is free. */
class Pool {
  private readonly busy = new Set<JsonProcess>();
  private free: JsonProcess[] = [];
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(private readonly start: () => JsonProcess) {}

  async take(): Promise<JsonProcess> {
    if (this.free.length === 0 && [...this.busy].some(({ wants }) => wants.keepAlive))
      await once(this.events, 'free', { signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => undefined);
    this.free = this.free.filter(({ hasExited }) => !hasExited);
    const taken = this.free.pop() ?? this.start();
    this.busy.add(taken);
    return taken;
  }

  /** A process that was stopped in mid-game may still answer, so it plays no other. */
  async giveBack(taken: JsonProcess, last: View | undefined): Promise<void> {
    const { result, keepAlive } = taken.wants;
    this.busy.delete(taken);
    if (last && (result || keepAlive)) taken.send(JSON.stringify({ result: last.result, view: last }));
    if (!last || !keepAlive) return taken.close();
    this.free.push(taken);
    this.events.emit('free');
  }

  async close(): Promise<void> {
    await Promise.all(this.free.splice(0).map((each) => each.close()));
  }
}

function chooserOf(
  pool: Pool,
  rules: string,
  usageIn: (reported: unknown) => Usage | undefined,
): MoveChooser {
  let child: JsonProcess | undefined;
  return {
    async answer(view, refusal, signal, report): Promise<Answer> {
      const request = { view, refusal: refusal ?? null, rules: child ? undefined : rules };
      child ??= await pool.take();
      const started = performance.now();
      let line: string | undefined;
      const call = (): Omit<Call, 'outcome'> => ({
        request,
        reply: line,
        latencyMs: Math.round(performance.now() - started),
      });
      let reply: unknown;
      try {
        line = await child.ask(request, signal);
        reply = parseJson(line);
        if (!isRecord(reply) || !(reply.resign === true || isRecord(reply.move)))
          throw child.failure(`printed ${quote(line)}. ${PROTOCOL}`);
      } catch (error) {
        // Without the command, which may hold a secret.
        const { message } = error as Error;
        const outcome = signal.aborted ? 'interrupted' : 'outage';
        report({ ...call(), outcome, error: message.replace(child.failure('').message, 'It ') });
        throw error;
      }
      report({ ...call(), outcome: 'finished', usage: usageIn(reply.usage) });
      child.wants.result ||= reply.wantResult === true;
      child.wants.keepAlive ||= reply.keepAlive === true;
      if (reply.resign === true) return 'resign';
      return { move: reply.move as object, note: typeof reply.note === 'string' ? reply.note : undefined };
    },
    close: (last) => child && pool.giveBack(child, last),
  };
}

export function programPlayer(program: Program): BarePlayer {
  const name = nameOf(program.command);
  let pool: Pool | undefined;
  let hasWarned = false;
  // Another `usage` stops nothing: a program may have printed one before the field had a meaning.
  const usageIn = (reported: unknown): Usage | undefined => {
    const { data, success } = ReportedUsage.nullish().safeParse(reported);
    if (!success && !hasWarned)
      tell(
        `The usage that ${name} reports is not counted. Its fields may be ${ReportedUsage.keyof().options.join(', ')}, each a number.`,
      );
    hasWarned ||= !success;
    return data ?? undefined;
  };
  return {
    kind: 'run',
    detail: program.command,
    introduction: { name, model: 'program' },
    async prepare({ rules }) {
      // Loaded only now, since it would slow the start of every other command.
      const { execa } = await import('execa');
      const processes = (pool ??= new Pool(() => new JsonProcess(execa, program, WORDING)));
      return () => chooserOf(processes, rules, usageIn);
    },
    close: async () => pool?.close(),
  };
}
