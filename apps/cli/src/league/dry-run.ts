// What a league would play and cost, with no request that is paid for.
import { noRulesWarning } from '@parlor/game-kit';
import { money, tell } from '@parlor/runner';
import { print, table } from '../output';
import { priceText } from '../playing/usage';
import { inFileTerms, type Lineup } from '../competition/lineup';
import type { Earlier } from './earlier';
import { type Estimate, estimateOf } from './estimate';

/** An estimate has three good digits at most. */
const rounded = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');
const dollars = (cost: number): string => (cost >= 100 || cost === 0 ? `$${rounded(cost)}` : money(cost));

const costText = (cost: number, low: number, high: number): string =>
  dollars(cost) + (high > 0 ? ` (${dollars(low)} to ${dollars(high)})` : '');

function summaryOf(estimate: Estimate): string[] {
  const { matches, fewestMatches, mostMatches, cost, low, high, played, spent, budget, margin, precision } =
    estimate;
  const count =
    fewestMatches === mostMatches
      ? matches.toLocaleString('en')
      : `About ${rounded(matches)} (${rounded(fewestMatches)} to ${rounded(mostMatches)})`;
  const left = budget === null ? Infinity : Math.max(0, budget - spent);
  const isEnough =
    left >= high ? 'is enough' : left >= cost ? 'is probably enough' : 'will probably run out first';
  const limit = left < cost ? 'the budget' : 'these deals';
  const settles =
    precision === null
      ? `Expect no order from ${limit}.`
      : `Expect ${limit} to settle the order to about ${precision} Elo: neighbours told apart, or shown to be that close.`;
  const [hasWork, isGated] = [mostMatches > 0, estimate.requiredLead !== null];
  return [
    played > 0 && `${played.toLocaleString('en')} matches are played, and ${money(spent)} is spent.`,
    hasWork
      ? `${count} matches to play, for ${high > 0 ? 'about ' : ''}${costText(cost, low, high)}.`
      : 'Nothing is left to play.',
    hasWork && budget !== null && `The budget has ${money(left)} left, which ${isEnough}.`,
    hasWork &&
      isGated &&
      'Play stops at the gate. The likely figures are for equal players, and the highest for all the deals.',
    hasWork &&
      !isGated &&
      (margin === null || (precision ?? Infinity) > margin
        ? settles
        : `Expect the order to be settled to the margin of ${margin} Elo.`),
  ].filter((line) => line !== false);
}

function estimateText(estimate: Estimate): string {
  const { games, players, margin, requiredLead } = estimate;
  const named = (which: (player: Estimate['players'][number]) => boolean): string =>
    players
      .filter(which)
      .map(({ name }) => name)
      .join(', ');
  const unpriced = named(({ cost }) => cost === null);
  const guessed = named(({ cost, basis }) => Boolean(cost) && (basis === 'a guess' || basis === 'reasoning'));
  const hasModel = players.some(({ basis }) => basis);
  return [
    table([
      ['Game', (margin ?? requiredLead) === null ? 'Deals' : 'Most deals', 'Matches'],
      ...games.map((game) => [game.slug, game.deals, game.matches]),
    ]),
    table([
      [
        'Player',
        'Moves',
        'Cost',
        ...(hasModel ? ['Tokens out a request'] : []),
        players.some(({ price }) => price) ? 'Price' : '',
      ],
      ...players.map(({ name, moves, cost, low, high, tokensOut, basis, price }) => [
        name,
        rounded(moves),
        cost === null ? 'no price' : costText(cost, low ?? 0, high ?? 0),
        ...(hasModel ? [basis ? `${rounded(tokensOut ?? 0)}, from ${basis}` : ''] : []),
        price ? priceText(price) : '',
      ]),
    ]),
    summaryOf(estimate).join('\n'),
    guessed && `For a narrower range, give ${guessed} "expectedTokens", or run with a small --budget first.`,
    unpriced && `Warning: this leaves out ${unpriced}, for want of a "price".`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export async function dryRun(
  lineup: Lineup,
  flags: { readonly json?: boolean },
  earlier?: Earlier,
): Promise<void> {
  const checks = await Promise.all(lineup.players.map(async (player) => player.check?.()));
  const findings = checks.flatMap((checked, place) =>
    checked?.fault ? { path: ['players', place], message: inFileTerms(checked.fault), fix: '' } : [],
  );
  if (findings.length > 0) throw lineup.file.mistake(...findings);
  for (const [place, { name }] of lineup.players.entries())
    if (checks[place]?.doubt) tell(`Warning: check ${name}. ${checks[place].doubt}`);
  const hasModel = lineup.players.some(({ kind }) => kind === 'model');
  for (const { facts } of lineup.events.map(({ game }) => game)) {
    const warning = hasModel && noRulesWarning(facts.slug, facts.rulesText);
    if (warning) tell(warning);
  }
  for (const name of earlier?.leavers ?? [])
    tell(`Warning: ${name} is not in the file, so a run withdraws it for good.`);
  const estimate = await estimateOf(lineup, earlier);
  print(flags, estimate, () => estimateText(estimate));
}
