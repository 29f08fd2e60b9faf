// Where two players differ, said only where the intervals support it.
import type { PlayerComparison } from '@parlor/protocol';
import { amountText, phaseText, shareText } from '../wording';
import { canCompare, clarityOf, type Figure, FEWEST_DEALS } from './figure';
import { type Line, lineIn, type Sheet } from './sheet';
import { countText } from './words';

const SENTENCES = 4;
/** These say again much of what the loss does, so they wait for the figures that say why. */
const LAST: readonly Line['type'][] = ['serious', 'phase'];

interface Side {
  readonly sheet: Sheet;
  readonly line: Line;
}

const figureText = ({ mean, isShare }: Figure): string => (isShare ? shareText : amountText)(mean);

function sentenceOf(more: Side, less: Side): string {
  const [{ name, facts, judge }, { type, words, figure }] = [more.sheet, more.line];
  const [own, other] = [figureText(figure), figureText(less.line.figure)];
  const lost = `${name} lost ${judge?.partial ? 'at least ' : ''}${own} ${judge?.unit ?? ''} a decision`;
  const said = {
    loss: lost,
    phase: `${lost} ${phaseText(words)}`,
    serious: `${name} made a serious mistake in ${own} of its decisions`,
    kind: `${name} ${words} in ${own} of its decisions`,
    trait: `${words} came to ${own}${figure.isShare ? '' : ' a game'} for ${name}`,
    refused: `${name} had ${own} of its answers refused`,
  }[type];
  return `In ${facts.name}, ${said}, against ${other} for ${less.sheet.name}.`;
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
    .filter(({ clarity }) => clarity > 1)
    .sort((a, b) => a.isLast - b.isLast || b.clarity - a.clarity);
  const all = shown.map(({ more, less }) => ({
    slug: more.sheet.facts.slug,
    figure: [more.line.type, more.line.id].filter(Boolean).join(':'),
    text: sentenceOf(more, less),
  }));
  const [differences, differing] = [
    all.slice(0, SENTENCES),
    all.map(({ slug, figure }) => `${slug} ${figure}`),
  ];
  const both = players.join(' and ');
  const otherwise =
    pairs.length > 0
      ? `${both} are not shown to differ in any of the ${countText(pairs.length, 'figure')} that were compared.`
      : `${both} cannot be compared, since that takes ${FEWEST_DEALS} judged deals of each in one game.`;
  const summary = differences.map(({ text }) => text).join(' ') || otherwise;
  return { players, figures: pairs.length, differences, differing, summary };
}
