// Where two players differ, said only where the intervals support it.
import type { Interval, PlayerComparison } from '@parlor/protocol';
import { amountText, phaseText, shareText } from '../wording';
import { canCompare, clarityOf, type Figure, FEWEST_DEALS, intervalOf } from './figure';
import { type Line, lineIn, type Sheet } from './sheet';
import { countText } from './words';

const SENTENCES = 4;
/** With fewer deals, to find no difference says little. */
const TELLING_DEALS = 10;
/** These say again much of what the loss does, so they wait for the figures that say why. */
const LAST: readonly Line['type'][] = ['serious', 'phase'];

interface Side {
  readonly sheet: Sheet;
  readonly line: Line;
}

const figureText = ({ mean, isShare }: Figure): string => (isShare ? shareText : amountText)(mean);

/** A few paired deals can agree by luck. A reader checks a sentence by the two intervals, so they must bear it out too. */
function isBorneOut(more: Line, less: Line, watched: boolean): boolean {
  const shownOf = ({ type, figure }: Line): Interval =>
    intervalOf(figure, watched, type === 'loss' || type === 'phase');
  return (
    (shownOf(more).low ?? Infinity) > less.figure.mean && (shownOf(less).high ?? -Infinity) < more.figure.mean
  );
}

/** `previous` is the game of the sentence before. */
function sentenceOf(more: Side, less: Side, previous: string | undefined): string {
  const [{ name, facts, judge }, { type, words, figure }] = [more.sheet, more.line];
  const [own, other] = [figureText(figure), figureText(less.line.figure)];
  const isNewGame = facts.slug !== previous;
  const label = isNewGame ? words : words.replace(/^./, (first) => first.toUpperCase());
  const lost = `${name} lost ${judge?.partial ? 'at least ' : ''}${own} ${judge?.unit ?? ''} a decision`;
  const said = {
    loss: lost,
    phase: `${lost} ${phaseText(words)}`,
    serious: `${name} made a serious mistake in ${own} of its decisions`,
    kind: `${name} ${words} in ${own} of its decisions`,
    trait: `${label} came to ${own}${figure.isShare ? '' : ' a game'} for ${name}`,
    refused: `${name} had ${own} of its answers refused`,
  }[type];
  return `${isNewGame ? `In ${facts.name}, ` : ''}${said}, against ${other} for ${less.sheet.name}.`;
}

/** Each has a sheet for each of its games. Undefined if they share none. */
export function comparisonOf(
  one: readonly Sheet[],
  other: readonly Sheet[],
  watched: boolean,
): PlayerComparison | undefined {
  const games = one.flatMap((own) => {
    const theirs = other.find(({ facts }) => facts.slug === own.facts.slug);
    return theirs ? [[own, theirs] as const] : [];
  });
  const players = games[0]?.map(({ name }) => name);
  if (!players) return undefined;
  const pairs = games.flatMap(([own, theirs]) =>
    own.lines.flatMap((line): [Side, Side][] => {
      const same = lineIn(theirs, line.type, line.id);
      const isUnnamed = line.type === 'kind' && line.id === '';
      if (!same || isUnnamed || !canCompare(line.figure, same.figure)) return [];
      const [a, b] = [
        { sheet: own, line },
        { sheet: theirs, line: same },
      ];
      return [line.figure.mean >= same.figure.mean ? [a, b] : [b, a]];
    }),
  );
  const shown = pairs
    .map(([more, less]) => {
      const clarity = clarityOf(more.line.figure, less.line.figure, pairs.length, watched);
      return { more, less, clarity, isLast: Number(LAST.includes(more.line.type)) };
    })
    .filter(({ more, less, clarity }) => clarity > 1 && isBorneOut(more.line, less.line, watched))
    .sort((a, b) => a.isLast - b.isLast || b.clarity - a.clarity);
  const all = shown.map(({ more, less }, at) => ({
    slug: more.sheet.facts.slug,
    figure: [more.line.type, more.line.id].filter(Boolean).join(':'),
    text: sentenceOf(more, less, shown[at - 1]?.more.sheet.facts.slug),
  }));
  const [differences, differing] = [
    all.slice(0, SENTENCES),
    all.map(({ slug, figure }) => `${slug} ${figure}`),
  ];
  const both = players.join(' and ');
  // The middle figure's, since refusals are counted over all deals, and a late phase may be reached in few.
  const sizes = pairs.map((pair) => Math.min(...pair.map(({ line }) => line.figure.pulls.size)));
  const deals = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0;
  const doubt =
    deals < TELLING_DEALS ? ` With only ${deals} deals, even a large difference may not show.` : '';
  const otherwise =
    pairs.length > 0
      ? `${both} are not shown to differ in any of the ${countText(pairs.length, 'figure')} that were compared.${doubt}`
      : `${both} cannot be compared, since that takes ${FEWEST_DEALS} judged deals of each in one game.`;
  const summary = differences.map(({ text }) => text).join(' ') || otherwise;
  return { players, figures: pairs.length, differences, differing, summary };
}
