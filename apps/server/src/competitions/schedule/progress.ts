// All of a competition's progress, from its matches alone, so that a crash can lose none of it.
import { outcomeOf, type Result, scoreAgainst } from '@parlor/game-kit';
import type { PlannedBlock } from './blocks';

export interface BegunMatch {
  readonly sides: readonly (number | null)[];
  /** Null while it runs. */
  readonly result: Result | null;
  readonly voided: boolean;
}

export interface BlockState<Match extends BegunMatch = BegunMatch> extends PlannedBlock {
  /** By leg. Each starts only when the one before is over, so that no player sees a deal from two seats at once. */
  readonly matches: readonly Match[];
  /** One of its players has been withdrawn, so it neither goes on nor counts. */
  readonly dropped?: boolean;
}

export interface Players {
  /** Those that are to get no new match just now. */
  readonly held: ReadonlySet<number>;
  readonly bots: ReadonlySet<number>;
}

export const isRunning = ({ result }: BegunMatch): boolean => result === null;
export const isFinished = ({ matches, legs }: BlockState): boolean =>
  matches.length === legs && !matches.some(isRunning);
export const isCounted = (block: BlockState): boolean =>
  isFinished(block) && !block.dropped && !block.matches.some(({ voided }) => voided);
export const isHeld = ({ sides }: Pick<PlannedBlock, 'sides'>, { held }: Players): boolean =>
  sides.some((side) => held.has(side));

/** A duel's blocks by deal: one block of two legs, or in a solo game a block for each side. */
export function pairsOf<Block extends BlockState>(blocks: readonly Block[]): Block[][] {
  const pairs: Block[][] = [];
  for (const block of blocks) (pairs[block.deal] ??= []).push(block);
  return pairs;
}

/** Side 0's points from one match of a pair: 1, 0.5 or 0. A solo match has none until the other side's is over. */
export function pointsIn({ sides, result }: BegunMatch, pair: readonly BlockState[]): number | null {
  if (sides.length > 1) return result && scoreAgainst(result, sides.indexOf(0), sides.indexOf(1));
  const [own, other] = pair.map(({ matches }) => matches[0]?.result);
  if (!own || !other) return null;
  return (Math.sign(outcomeOf(own, 0, 1).payoff - outcomeOf(other, 0, 1).payoff) + 1) / 2;
}

export const pairScore = (pair: readonly BlockState[]): number =>
  pair.flatMap(({ matches }) => matches).reduce((sum, match) => sum + (pointsIn(match, pair) ?? 0), 0);
