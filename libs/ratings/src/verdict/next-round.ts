// What a league that plays only what is needed plays next, once all that it has scheduled is over.
import type { Gap, Verdict } from '@parlor/protocol';
import { sum } from '../fit/counts';
import { sharesDeals } from './blocks';
import { type Cell, type Design, type Errors, errorsOf } from './design';
import type { OverallFit } from './overall';
import { findingsOf, LEAST_BLOCKS, type Played, type Rule } from './verdict';

/** By how much a round multiplies what is known of a gap. Smaller rounds overshoot less, but leave players idle. */
const LEAST_GROWTH = 1.05;
const MOST_GROWTH = 1.3;
/** An order takes about this much more evidence than an interval does, for the many pairs. */
const STRICTER = 1.25;
/** The misfit that rounds are chosen for, if none shows. Unless distant players meet too, a circle never would. */
const FEARED_MISFIT = 0.002;
/** A gap is given up when all the deals that are left would narrow it less than this. */
const HOPELESS = 0.98;
/** Steady players that have only repeated themselves for so many deals will do so again. */
const MOST_REPEATS = 6;
/** A meeting's deals are raised by this part at a time. */
const STEP = 1 / 25;

export interface Choice {
  readonly slug: string;
  readonly players: readonly string[];
  /** How many it has had, and the most that it may have. */
  readonly deals: number;
  readonly cap: number;
  /** Of one more, in any unit, and above 0. */
  readonly cost: number;
}

export interface NextRound {
  readonly stop: Verdict['stop'];
  /** By meeting, with those that it has had. None is raised if nothing more can be learned. */
  readonly deals: readonly number[];
}

interface Aim extends Pick<Gap, 'name' | 'opponent'> {
  readonly growth: number;
}

/** Meetings that are raised together, and the cells that gain by it. */
interface Option {
  readonly meetings: readonly number[];
  readonly cells: readonly { readonly cell: Cell; readonly pair: number }[];
}

/** The first round has every meeting, since a pair that has not met in a game cannot be weighed in it. */
export const openingDeals = (isAdaptive: boolean, cap: number): number =>
  Math.min(cap, isAdaptive ? 1 : LEAST_BLOCKS);

/** Halfway, by ratio, to what would settle a gap if it stayed as it is. */
const growthFor = (reach: number, room: number): number =>
  Math.min(MOST_GROWTH, Math.max(LEAST_GROWTH, room > 0 ? reach / room : Infinity));

function aimsOf({ gaps, gate }: Pick<Verdict, 'gaps' | 'gate'>, margin = 0): Aim[] {
  if (gate) {
    if (!gate.lead) return [];
    const { elo, low, high } = gate.lead;
    return [{ ...gate, growth: growthFor((high - low) / 2, Math.abs(elo - gate.required)) }];
  }
  return gaps
    .filter(({ state }) => state === 'open')
    .map((gap) => ({
      ...gap,
      growth: Math.min(
        growthFor(STRICTER * (gap.elo - gap.low), gap.elo),
        growthFor(gap.high - gap.elo, margin - gap.elo),
      ),
    }));
}

/** Raises those that have had the least of their cap. */
function evenly(meetings: readonly Choice[], growth: number): number[] {
  const share = growth * Math.min(...meetings.map(({ deals, cap }) => deals / cap));
  return meetings.map(({ deals, cap }) => Math.max(deals, Math.min(cap, Math.ceil(share * cap))));
}

const totalOf = ({ sampling, misfit }: Errors): number => sampling + misfit;

/** Gives the options as they are with these deals. */
function optionsOf(
  { games }: Played,
  meetings: readonly Choice[],
  { pairs }: Design,
): (deals: readonly number[]) => Option[] {
  const byGame = games.map((measure, game) => {
    const cells = pairs.flatMap(({ first, second, cells: own }, pair) =>
      own.filter((cell) => cell.game === game).map((cell) => ({ cell, pair, names: [first, second] })),
    );
    const own = [...meetings.entries()].filter(([, { slug }]) => slug === measure.slug);
    if (!sharesDeals(measure)) {
      const options = own.flatMap(([place, { players, deals, cap }]) => {
        const met = cells.filter(({ names }) => names.every((name) => players.includes(name)));
        const isSpent = deals >= MOST_REPEATS && met.every(({ cell }) => cell.deals <= deals / 2);
        return isSpent ? [] : { option: { meetings: [place], cells: met }, place, cap };
      });
      return (deals: readonly number[]) =>
        options.filter(({ place, cap }) => Number(deals[place]) < cap).map(({ option }) => option);
    }
    // All play a shared deal in one round, since it is public afterwards. Only a late entrant catches up alone.
    return (deals: readonly number[]): Option[] => {
      const open = own.filter(([place, { cap }]) => Number(deals[place]) < cap);
      const level = Math.min(...open.map(([place]) => Number(deals[place])));
      const behind = open.filter(([place]) => deals[place] === level);
      const rising = new Set(behind.flatMap(([, { players }]) => players));
      const raised = cells.filter(({ names }) => names.some((name) => rising.has(name)));
      const isSpent = level >= MOST_REPEATS && raised.every(({ cell }) => cell.deals <= level / 2);
      return behind.length === 0 || isSpent
        ? []
        : [{ meetings: behind.map(([place]) => place), cells: raised }];
    };
  });
  return (deals) => byGame.flatMap((options) => options(deals));
}

/** Adds, again and again, the deal that tells most about the open gaps for its cost. */
function adaptively(
  played: Played,
  meetings: readonly Choice[],
  fit: OverallFit,
  aims: readonly Aim[],
): number[] {
  const found = fit.design as Design;
  const design = { ...found, misfit: Math.max(found.misfit, FEARED_MISFIT) };
  const [deals, added] = [meetings.map((meeting) => meeting.deals), new Map<Cell, number>()];
  const dealsIn = (cell: Cell): number => cell.deals + (added.get(cell) ?? 0);
  const optionsAt = optionsOf(played, meetings, design);
  const room = new Map<Cell, number>();
  for (const {
    meetings: [place = 0],
    cells,
  } of optionsAt(deals))
    for (const { cell } of cells)
      room.set(cell, (room.get(cell) ?? 0) + Number(meetings[place]?.cap) - Number(deals[place]));
  const [now, atBest] = [errorsOf(design), errorsOf(design, (cell) => cell.deals + (room.get(cell) ?? 0))];
  let open = aims.flatMap(({ name, opponent, growth }) => {
    const contrast = fit.contrast(name, [opponent]);
    const [from, best] = [now, atBest].map((errors) => totalOf(errors(contrast))) as [number, number];
    return best > HOPELESS * from ? [] : { contrast, target: Math.max(from / growth, (from + best) / 2) };
  });
  for (;;) {
    const errors = errorsOf(design, dealsIn);
    const left = open
      .map((aim) => ({ ...aim, ...errors(aim.contrast) }))
      .filter((it) => totalOf(it) > it.target);
    const worth = design.pairs.map((_, pair) =>
      sum(left.map((it) => Number(it.pulls[pair]) / totalOf(it) ** 2)),
    );
    let [chosen, most]: [Option | undefined, number] = [undefined, 0];
    for (const option of optionsAt(deals)) {
      const gains = option.cells.map(
        ({ cell, pair }) =>
          Number(worth[pair]) * Number(design.noise[cell.game]) * (cell.part / dealsIn(cell)) ** 2,
      );
      const gain = sum(gains) / sum(option.meetings.map((place) => Number(meetings[place]?.cost)));
      if (gain > most) [chosen, most] = [option, gain];
    }
    if (!chosen) return deals;
    const [first = 0] = chosen.meetings;
    const had = Number(deals[first]);
    const isShared = played.games.some((game) => game.slug === meetings[first]?.slug && sharesDeals(game));
    const step = isShared ? 1 : Math.min(Math.ceil(STEP * had), Number(meetings[first]?.cap) - had);
    for (const place of chosen.meetings) deals[place] = had + step;
    for (const { cell } of chosen.cells) added.set(cell, (added.get(cell) ?? 0) + step);
    open = left;
  }
}

/** `meetings` are those that can play. The same results always give the same round. */
export function nextRound(played: Played, rule: Rule, meetings: readonly Choice[]): NextRound {
  const { judged, tooEarly, ...found } = findingsOf(played, rule);
  const unchanged = { stop: found.stop, deals: meetings.map(({ deals }) => deals) };
  if (found.stop) return unchanged;
  if (tooEarly) {
    const counts = new Map(
      played.games.map(({ slug }) => [slug, played.blocks.filter((it) => it.slug === slug).length]),
    );
    const isShort = (slug: string): boolean =>
      tooEarly === 'blocks' || Number(counts.get(slug)) < LEAST_BLOCKS;
    return {
      stop: null,
      deals: meetings.map(({ slug, deals, cap }) =>
        isShort(slug) && deals < Math.min(cap, MOST_REPEATS) ? deals + 1 : deals,
      ),
    };
  }
  const present = new Set(meetings.flatMap(({ players }) => players));
  const aims = aimsOf(found, rule.margin).filter(
    ({ name, opponent }) => present.has(name) && present.has(opponent),
  );
  if (aims.length === 0) return unchanged;
  const deals = played.adaptive
    ? adaptively(played, meetings, judged.fit, aims)
    : evenly(meetings, Math.max(...aims.map(({ growth }) => growth)));
  return { stop: null, deals };
}
