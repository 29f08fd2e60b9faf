import { type Choice, type Turn, type View, withNote, withReport } from '@parlor/client';
import { addUsage, bareMove, decisionKey, type GiveUpCause, LIMITS, type Usage } from '@parlor/protocol';
import { printable, tell } from './terminal';
import type { Price } from './options';
import { type Call, type MoveChooser, type Planned, type PlayerTotals, seatKey } from './player';
import type { Leniency } from './replies/written';
import { priced } from './usage';

const CUT = '[...] ';
const FORCED_NOTE = '[forced] The only legal move, played without asking.';

/** A note that the arena will take, so that no move is refused for it. Of a long one, the conclusion is kept. */
export function fitNote(note: string): string {
  const letters = Array.from(printable(note.toWellFormed().replaceAll('\r\n', '\n')));
  if (letters.length <= LIMITS.noteLength) return letters.join('');
  return CUT + letters.slice(CUT.length - LIMITS.noteLength).join('');
}

export interface RunnerSettings {
  readonly name: string;
  readonly attempts: number;
  readonly playForced: boolean;
  readonly price: Price | undefined;
}

/** Which answer of which player an entry of the log is about. */
export interface AttemptId extends Pick<View, 'game' | 'seat' | 'version'> {
  readonly player: string;
  /** The key of its row in the decisions. A line of release 0.1.0 has none. */
  readonly decision?: string;
  /** From 1 for each view. A request that is sent again after an outage keeps its number. */
  readonly attempt: number;
}

export type AttemptEntry = AttemptId &
  (
    | ({ readonly type: 'call' } & Call)
    | { readonly type: 'refusal'; readonly refusal: string; readonly by: 'arena' | 'runner' }
    | { readonly type: 'lenient'; readonly how: Leniency; readonly move: object }
    | { readonly type: 'forced' }
    | ({ readonly type: 'planned' } & Planned)
    | { readonly type: 'gave-up'; readonly cause: GiveUpCause }
  );

/** Where a runner keeps what happens, as it happens. */
export interface Recorder {
  log(entry: AttemptEntry): void;
  /** How many refusals have been logged for a seat, before a stop too. */
  badAnswers(seat: string): number;
}

/** A player that is ready for one kind of game. */
export interface Prepared {
  /** Its legal moves are only examples, so none is ever forced. */
  readonly openMoves: boolean;
  readonly newChooser: () => MoveChooser;
}

/** The work on one view. */
interface Effort {
  /** Answers that were no legal move. */
  failures: number;
  cutOff: number;
  /** The move that was last sent came from an earlier answer's plan. */
  wasPlanned?: boolean;
  /** Of every call for this view. */
  usage?: Usage;
}

/** What the runner has come to for one view. */
type Decision =
  | { readonly move: object; readonly note?: string; readonly forced?: boolean }
  | { readonly resign: 'chosen' | GiveUpCause };

const noEffort = (): Effort => ({ failures: 0, cutOff: 0 });

const COUNTED_AS = {
  refusal: 'refused',
  lenient: 'lenient',
  forced: 'forced',
  planned: 'planned',
  'gave-up': 'gaveUp',
} as const;

/** What an entry adds to its player's totals. */
export function totalsOf(entry: AttemptEntry): Partial<PlayerTotals> {
  if (entry.type !== 'call') return { [COUNTED_AS[entry.type]]: 1 };
  const { outcome, usage, url } = entry;
  // A program's answer is a request only if it says that it used something.
  const isReply = url === undefined ? usage !== undefined : outcome !== 'outage' && outcome !== 'interrupted';
  return {
    ...usage,
    cost: usage?.cost ?? 0,
    requests: Number(isReply),
    uncounted: Number(isReply && !usage),
    truncated: Number(outcome === 'cut-off'),
    filtered: Number(outcome === 'filtered'),
    outages: Number(outcome === 'outage'),
  };
}

/** The one place where a decision, with what it took, becomes a request to the arena. */
function toChoice(decision: Decision, usage: Usage | undefined, badAnswers: number): Choice {
  const report = {
    ...(usage && { usage }),
    ...(badAnswers > 0 && { badAnswers }),
    ...('resign' in decision
      ? decision.resign !== 'chosen' && { gaveUp: decision.resign }
      : decision.forced && { forced: true }),
  };
  const choice =
    'resign' in decision
      ? 'resign'
      : withNote(decision.move, decision.forced ? FORCED_NOTE : decision.note && fitNote(decision.note));
  return Object.keys(report).length > 0 ? withReport(choice, report) : choice;
}

/** Plays one player's games, each with a chooser of its own. It chooses no move for the player, unless it is forced. */
export class Runner {
  private readonly tables = new Map<string, { readonly chooser: MoveChooser; effort: Effort }>();
  private readonly closing: Promise<void>[] = [];

  constructor(
    private readonly settings: RunnerSettings,
    private readonly bySlug: ReadonlyMap<string, Prepared>,
    private readonly recorder: Recorder,
  ) {}

  readonly choose = async (view: View, turn: Turn): Promise<Choice> => {
    const [key, prepared] = [seatKey(view), this.bySlug.get(view.slug)];
    if (!prepared) throw new Error(`${this.settings.name} is not ready for ${view.slug}.`);
    const table = this.tables.get(key) ?? { chooser: prepared.newChooser(), effort: noEffort() };
    this.tables.set(key, table);
    if (turn.refusals.length === 0) table.effort = noEffort();
    const mayForce = this.settings.playForced && !prepared.openMoves;
    const decision = await this.decide(view, turn, table.chooser, table.effort, mayForce);
    return toChoice(decision, table.effort.usage, this.recorder.badAnswers(key));
  };

  /** Takes the last view of a game that has ended. */
  readonly leave = (last: View): void => this.clear(last, last);

  /** Lets go of a game that goes on elsewhere. */
  readonly drop = (view: View): void => this.clear(view);

  async close(): Promise<void> {
    const unfinished = [...this.tables.values()].map(async ({ chooser }) => chooser.close?.());
    this.tables.clear();
    await Promise.all([...this.closing, ...unfinished]);
  }

  private clear(view: View, last?: View): void {
    this.closing.push(Promise.resolve(this.tables.get(seatKey(view))?.chooser.close?.(last)));
    this.tables.delete(seatKey(view));
  }

  private async decide(
    view: View,
    { refusals, signal }: Turn,
    chooser: MoveChooser,
    effort: Effort,
    mayForce: boolean,
  ): Promise<Decision> {
    const { name, attempts, price } = this.settings;
    const { recorder } = this;
    const { game, seat, version, legal } = view;
    const decision = decisionKey(game, seat, view.terms.since ?? version);
    const id = (): AttemptId => ({
      player: name,
      game,
      seat,
      version,
      decision,
      attempt: effort.failures + 1,
    });
    const report = (reported: Call): void => {
      const call = { ...reported, usage: reported.usage && priced(reported.usage, price) };
      recorder.log({ type: 'call', ...id(), ...call });
      if (call.usage) effort.usage = addUsage(effort.usage, call.usage);
      if (call.outcome === 'cut-off') effort.cutOff++;
    };

    const planned = refusals.length === 0 && chooser.planned?.(view);
    if (planned) {
      effort.wasPlanned = true;
      recorder.log({ type: 'planned', ...id(), ...planned });
      return { move: planned.move, note: `[planned] Move ${planned.step} of a plan, played without asking.` };
    }
    // Without a full list, only the arena can tell that a plan has stopped fitting. That is no bad answer.
    let refusal = effort.wasPlanned ? undefined : refusals.at(-1);
    effort.wasPlanned = false;
    if (mayForce && refusal === undefined && legal[0] && legal.length === 1) {
      const move = bareMove(legal[0]);
      chooser.forced?.(view, move);
      recorder.log({ type: 'forced', ...id() });
      return { move, forced: true };
    }
    for (let by: 'arena' | 'runner' = 'arena'; ; by = 'runner') {
      if (refusal !== undefined) {
        recorder.log({ type: 'refusal', ...id(), refusal, by });
        if (effort.failures + 1 >= attempts) {
          chooser.beforeGivingUp?.();
          return this.giveUp(id(), effort, refusal);
        }
        effort.failures++;
      }
      const answer = await chooser.answer(view, refusal, signal, report);
      if (answer === 'resign') return { resign: 'chosen' };
      if ('move' in answer) {
        const { move, lenient: how } = answer;
        if (how) recorder.log({ type: 'lenient', ...id(), how, move });
        return answer;
      }
      refusal = answer.problem;
    }
  }

  private giveUp(id: AttemptId, { cutOff }: Effort, refusal: string): Decision {
    const { name, attempts } = this.settings;
    const cause = cutOff * 2 > attempts ? 'cut-off' : 'no-legal-move';
    this.recorder.log({ type: 'gave-up', ...id, cause });
    tell(`${name} resigns ${id.game}: no legal move in ${attempts} attempts. The last: ${refusal}`);
    return { resign: cause };
  }
}
