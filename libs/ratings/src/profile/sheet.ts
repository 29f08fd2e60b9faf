// All the figures of one player in one game, before they are put into intervals or words.
import type { Facts } from '@parlor/game-kit';
import type { JudgeFacts } from '@parlor/protocol';
import { groupBy, sum } from '../fit/counts';
import { type Figure, figureOf } from './figure';
import type { Tally } from './tally';

export interface ProfiledGame {
  readonly facts: Pick<Facts, 'slug' | 'name' | 'seats' | 'payoffs' | 'style'>;
  readonly judge: JudgeFacts | null;
}

/** One seat of one match. */
export interface Sitting {
  readonly game: string;
  readonly deal: string;
  readonly badAnswers: number;
  /** The moves that it chose, if they were counted. */
  readonly moves: number | undefined;
  /** Absent unless the match is judged. */
  readonly tally: Tally | undefined;
}

export interface Line {
  readonly type: 'loss' | 'serious' | 'kind' | 'phase' | 'trait' | 'refused';
  readonly id: string;
  /** The game's own, for a kind, a phase or a trait. */
  readonly words: string;
  readonly figure: Figure;
}

export interface Sheet extends ProfiledGame {
  readonly name: string;
  readonly sittings: readonly Sitting[];
  readonly lines: readonly Line[];
}

export const UNNAMED = 'made another serious mistake';

export const withId = <Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
): Item | undefined => items.find((item) => item.id === id);

export const traitIn = ({ style }: Tally, id: string): Tally['style'][string] | undefined =>
  Object.hasOwn(style, id) ? style[id] : undefined;

type Amounts = readonly [total: number | undefined, size: number | undefined];

export function sheetOf(name: string, game: ProfiledGame, sittings: readonly Sitting[]): Sheet {
  const deals = [...groupBy(sittings, ({ deal }) => deal)];
  const lines: Line[] = [];
  function addAll(
    about: Omit<Line, 'figure'>,
    isShare: boolean,
    amountsOf: (sitting: Sitting) => Amounts,
  ): void {
    const parts = deals.map(([deal, own]) => {
      const amounts = own.map(amountsOf);
      return {
        deal,
        total: sum(amounts.map(([total]) => total ?? 0)),
        size: sum(amounts.map(([, size]) => size ?? 0)),
      };
    });
    const figure = figureOf(parts, isShare);
    if (figure) lines.push({ ...about, figure });
  }
  const add = (about: Omit<Line, 'figure'>, isShare: boolean, amountsOf: (tally: Tally) => Amounts): void =>
    addAll(about, isShare, ({ tally }) => (tally ? amountsOf(tally) : [0, 0]));

  const { judge, facts } = game;
  if (judge) {
    add({ type: 'loss', id: '', words: '' }, false, ({ loss, decisions }) => [loss, decisions]);
    add({ type: 'serious', id: '', words: '' }, true, ({ serious, decisions }) => [serious, decisions]);
    for (const [id, words] of [...Object.entries(judge.kinds ?? {}), ['', UNNAMED] as const])
      add({ type: 'kind', id, words }, true, ({ kinds, decisions }) => [
        withId(kinds, id)?.mistakes,
        decisions,
      ]);
    for (const [id, words] of Object.entries(judge.phases ?? {}))
      add({ type: 'phase', id, words }, false, ({ phases }) => [
        withId(phases, id)?.loss,
        withId(phases, id)?.decisions,
      ]);
  }
  for (const [id, { label, of }] of Object.entries(facts.style ?? {}))
    add({ type: 'trait', id, words: label }, of !== undefined, (tally) => [
      traitIn(tally, id)?.count,
      traitIn(tally, id)?.of,
    ]);
  addAll({ type: 'refused', id: '', words: '' }, true, ({ badAnswers, tally, moves = tally?.decisions }) =>
    moves === undefined ? [0, 0] : [badAnswers, badAnswers + moves],
  );
  return { ...game, name, sittings, lines };
}

export const lineIn = ({ lines }: Sheet, type: Line['type'], id = ''): Line | undefined =>
  lines.find((line) => line.type === type && line.id === id);
