import type { Playthrough } from '@parlor/game-kit';
import { unfold } from './apply';
import type { Cause, Happening } from './happening';
import type { Move } from './move';
import type { State } from './state';
import { asOwner, foeOf, type Owner } from './table';
import { winningSentence } from './sure-win';

export type Dated<Kind extends Happening['kind']> = Extract<Happening, { kind: Kind }> & {
  readonly turn: number;
  /** Which move of the match it came of, from 0. */
  readonly move: number;
};

export interface MissedWin {
  readonly turn: number;
  /** The sentence that would have won. */
  readonly sentence: string;
}

/** A finished match as one seat's critique and deeds need it, from a single replay. */
export class History {
  /** At most one a turn. */
  readonly missedWins: MissedWin[] = [];
  /** The position in which the seat made its last move, if it made any. */
  readonly lastFaced: State | undefined;
  private readonly happenings: Dated<Happening['kind']>[] = [];

  constructor({ steps, end }: Playthrough<State, Move>, seat: Owner) {
    let move = 0;
    let last: Move | undefined;
    for (const step of steps) {
      let { turn } = step.before;
      if (step.seat === seat) {
        this.lastFaced = step.before;
        // A verb or a qualifier only narrows what the seat can do, so there is nothing new to find after one.
        if (last?.type !== 'verb' && last?.type !== 'qual') this.lookForWin(step.before, seat);
      }
      for (const happening of unfold(step.before, asOwner(step.seat), step.move).happenings) {
        if (happening.kind === 'began') turn = happening.turn;
        this.happenings.push({ turn, move, ...happening });
      }
      last = step.move;
      move++;
    }
    const wonOn = end.result?.winner === seat ? this.lastFaced?.turn : undefined;
    if (this.missedWins.at(-1)?.turn === wonOn) this.missedWins.pop();
  }

  /** The happenings of one kind that a seat did or suffered. */
  of<Kind extends Happening['kind']>(kind: Kind, seat: Owner): Dated<Kind>[] {
    return this.happenings.filter((event) => event.kind === kind && event.seat === seat) as Dated<Kind>[];
  }

  losses(seat: Owner, ...causes: readonly Cause[]): Dated<'lost'>[] {
    return this.of('lost', seat).filter(({ cause }) => causes.includes(cause));
  }

  /** The seat's own chains that it finished itself. */
  sentences(seat: Owner): Dated<'finished'>[] {
    return this.of('finished', seat).filter(({ owner }) => owner === seat);
  }

  closings(seat: Owner): Dated<'finished'>[] {
    return this.of('finished', seat).filter(({ owner }) => owner !== seat);
  }

  /** The most verve that one sentence took from the seat's opponent. */
  hardestHit(
    seat: Owner,
  ): { readonly amount: number; readonly turn: number; readonly move: number } | undefined {
    const hits = this.losses(foeOf(seat), 'sentence', 'measuring');
    return hits
      .map(({ move, turn }) => ({ turn, move, amount: total(hits.filter((hit) => hit.move === move)) }))
      .sort((a, b) => b.amount - a.amount)[0];
  }

  private lookForWin(state: State, seat: Owner): void {
    if (this.missedWins.at(-1)?.turn === state.turn) return;
    const sentence = winningSentence(state, seat);
    if (sentence) this.missedWins.push({ turn: state.turn, sentence });
  }
}

export function total(losses: readonly { readonly amount: number }[]): number {
  return losses.reduce((sum, { amount }) => sum + amount, 0);
}
