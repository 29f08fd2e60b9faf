// The later moves of a reply, which are played without asking again.
import type { View } from '@parlor/client';
import { decisionKey } from '@parlor/protocol';
import { type Memory, type Planned, seatKey } from '../player';
import { type MoveNotation, Spellings } from '../replies/written';

interface Saved {
  /** The decision whose reply held it. */
  readonly from: string;
  /** As they were written, since each can be read only at its own position. */
  readonly later: readonly unknown[];
  /** How many of them have been sent, and the version that the last move was sent for. */
  readonly sent: number;
  readonly version: number;
  /** A seat that leaves raises the version too. */
  readonly forfeits: number;
}

const planKey = (view: View): string => `${seatKey(view)}-plan`;
const forfeitsIn = ({ players }: View): number => players.filter(({ forfeit }) => forfeit).length;

/** One seat's plan. It is stored before each move is sent, so that a stop loses none that was paid for. */
export class Plan {
  private saved: Saved | null | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly notation: MoveNotation,
  ) {}

  /** `later` follows the move that is about to be sent for `view`. */
  begin(view: View, later: readonly unknown[]): void {
    const { game, seat, version, terms } = view;
    const from = decisionKey(game, seat, terms.since ?? version);
    this.store(view, { from, later, sent: 0, version, forfeits: forfeitsIn(view) });
  }

  next(view: View): Planned | undefined {
    const saved = this.load(view);
    if (!saved || forfeitsIn(view) !== saved.forfeits) return undefined;
    // The version rises by one with the seat's own move, by more if another moved, and not at all if a stop lost it.
    const steps = view.version - saved.version;
    const sent = saved.sent + steps;
    if ((steps !== 0 && steps !== 1) || sent < 1 || sent > saved.later.length) return undefined;
    const spellings = new Spellings(view, this.notation);
    const reading = spellings.inPlan(saved.later[sent - 1]);
    if ('problem' in reading || !spellings.isLegal(spellings.canonical(reading.move))) return undefined;
    this.store(view, { ...saved, sent, version: view.version });
    return { move: reading.move, from: saved.from, step: sent + 1 };
  }

  end(view: View): void {
    if (this.load(view)) this.memory.forget(planKey(view));
    this.saved = null;
  }

  private load(view: View): Saved | null {
    if (this.saved === undefined) this.saved = (this.memory.read(planKey(view)) as Saved | undefined) ?? null;
    return this.saved;
  }

  private store(view: View, saved: Saved): void {
    this.memory.write(planKey(view), (this.saved = saved));
  }
}
