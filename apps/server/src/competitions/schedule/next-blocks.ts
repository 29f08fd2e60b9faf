// Which matches start now. Taking blocks in a fixed order was rejected: short games finish while long ones fill every
// place, so a league that is cut short has counted only the short ones, and has paid for many half-played blocks.
import { groupBy } from '@parlor/ratings';
import type { Meeting, Plan } from './plan';
import { type BlockState, isFinished, isHeld, isRunning, type Players } from './progress';

export interface Schedulable<Block extends BlockState> {
  readonly plan: Pick<Plan, 'events' | 'parallel'>;
  readonly meetings: readonly Meeting[];
  readonly blocks: readonly Block[];
  readonly players: Players;
  /** Those that keep a running match waiting. They begin no block, and theirs hold up nobody else. */
  readonly silent?: ReadonlySet<number>;
}

const isBegun = ({ matches }: BlockState): boolean => matches.length > 0;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The blocks that may begin without putting their game ahead of the others, those of the game that lags first. */
function balanced<Block extends BlockState>({ plan, meetings, blocks }: Schedulable<Block>): Block[] {
  const games = [...groupBy(blocks, ({ event }) => event.terms.slug).values()].flatMap((own) => {
    const met = meetings.filter(({ event }) => plan.events[event] === own[0]?.event);
    const [total, finished] = [sum(met.map(({ deals }) => deals)), own.filter(isFinished).length];
    const players = new Set(met.flatMap(({ sides }) => sides)).size;
    // Within a deal, meetings whose sides have one sum have no player in common.
    const turn = ({ deal, sides }: Block): number => deal * players + ((sum(sides) + players - 1) % players);
    const waiting = own.filter((block) => !isBegun(block)).sort((a, b) => turn(a) - turn(b));
    // As many blocks as give each player one.
    const lap = Math.floor(players / (met[0]?.sides.length ?? 1));
    // A game has its share of the places at first, and earns more, so that what is unfinished stays the smaller part.
    const places = Math.min(
      lap * plan.parallel,
      Math.ceil((lap * plan.parallel) / plan.events.length + finished / 2),
    );
    return finished < total
      ? { total, finished, waiting, lap, places, begun: own.length - waiting.length }
      : [];
  });
  const [slowest] = games.toSorted((a, b) => a.finished / a.total - b.finished / b.total);
  if (!slowest || games.length === 1) return slowest?.waiting ?? [];
  const queue = games.flatMap(({ total, finished, begun, waiting, lap, places }) => {
    if ((finished - lap) / total >= slowest.finished / slowest.total) return [];
    return waiting
      .slice(0, Math.max(0, finished + places - begun))
      .map((block, place) => ({ block, share: (begun + place) / total }))
      .filter(({ share }) => share < (slowest.finished + slowest.places) / slowest.total);
  });
  return queue.sort((a, b) => a.share - b.share).map(({ block }) => block);
}

/**
 * The blocks whose next leg is to start now. A new one starts once it is among the first `parallel` unfinished blocks
 * of each of its players. Had it only to find them all free, two slow players would never meet.
 */
export function blocksToAdvance<Block extends BlockState>(state: Schedulable<Block>): Block[] {
  const { plan, players } = state;
  const isPrompt = (met: Pick<Meeting, 'sides'>): boolean =>
    !isHeld(met, players) && !met.sides.some((side) => state.silent?.has(side));
  const [meetings, blocks] = [state.meetings.filter(isPrompt), state.blocks.filter(isPrompt)];
  const taken = new Map<number, number>();
  const takePlace = ({ sides }: Block): boolean => {
    // A house bot is never too busy for an agent.
    const agents = sides.filter((side) => !players.bots.has(side));
    const places = (agents.length > 0 ? agents : sides).map((side) => {
      taken.set(side, (taken.get(side) ?? 0) + 1);
      return taken.get(side) ?? 0;
    });
    return Math.max(...places) <= plan.parallel;
  };
  const underWay = state.blocks.filter(
    (block) => isBegun(block) && !isFinished(block) && !isHeld(block, players),
  );
  for (const block of underWay.filter(isPrompt)) takePlace(block);
  const nextLegs = underWay.filter(({ matches }) => !matches.some(isRunning));
  return [...nextLegs, ...balanced({ plan, players, meetings, blocks }).filter(takePlace)];
}
