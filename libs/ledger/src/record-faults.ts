// What must follow from a record alone, without its game and whatever the chain says.
import { commitmentTo, deriveSeed, mixEntropy } from '@parlor/game-kit';
import { ENGINE_FAULT, type LedgerRow, type MatchRecord, whyVoided } from '@parlor/protocol';
import { firstUnratedReason } from './chain';
import { forfeitsOf } from './forfeits';
import { unratedReason } from './rated';

type Row = LedgerRow &
  Pick<MatchRecord, 'format'> &
  Partial<Pick<MatchRecord, 'moves' | 'entropies' | 'opening'>>;

const hasMoved = ({ moves = [] }: Row, seat: number): boolean =>
  moves.some((step) => step.seat === seat && step.move !== null);

function* formatFaults(row: Row): Generator<string> {
  const { format, seats, options, forfeits, entropies, moves, players, result } = row;
  const { payoffs, teams } = result;
  const isPacked = format > 2;
  if (moves && [row.opening, ...moves.map(({ position }) => position)].some((it) => Boolean(it) !== isPacked))
    yield `It has format ${format}, and only format 3 has an \`opening\`, and a \`position\` after each step.`;
  if (isPacked && result.reason === ENGINE_FAULT && !row.voided) yield 'Its game failed, but it is not void.';
  if (format < 2) {
    const added = [seats, options, forfeits, entropies, payoffs, teams];
    const hasForfeitStep = moves?.some(({ move, forfeit }) => move === null || forfeit !== undefined);
    if (players.length > 2 || hasForfeitStep || added.some((field) => field !== undefined))
      yield `It has format ${format}, but holds what only format 2 can.`;
    return;
  }
  if (!options || !forfeits || (moves && !entropies)) yield 'It lacks `options`, `forfeits` or `entropies`.';
  const counts = { seats, payoffs: payoffs?.length, teams: teams?.length, entropies: entropies?.length };
  for (const [field, count] of Object.entries(counts)) {
    if (count !== players.length && (count !== undefined || field === 'seats'))
      yield `\`${field}\` does not fit its ${players.length} players.`;
  }
  for (const { seat, reason, noShow } of forfeits ?? []) {
    if (!players[seat]) yield `Seat ${seat} forfeited, but there is no such seat.`;
    if (noShow && (reason !== 'idle' || hasMoved(row, seat)))
      yield `Seat ${seat} is called a no-show, but it took part.`;
  }
}

/** Format 1 does not say whether a seat that never moved received its hand, so each answer is tried. */
function isRated(row: Row, sawDeal: (seat: number) => boolean): boolean {
  const forfeits =
    row.forfeits ??
    forfeitsOf(row).map((it) =>
      it.reason === 'idle' && !sawDeal(it.seat) ? { ...it, noShow: true as const } : it,
    );
  return unratedReason({ ...row, forfeits }) === null;
}

/** Faults that show even in a sealed record. */
export function* rowFaults(row: Row): Generator<string> {
  yield* formatFaults(row);
  for (const [place, { seat, agent, bot, registered, modelSelfDeclared }] of row.players.entries()) {
    if (seat !== place || registered !== (agent !== null) || modelSelfDeclared !== (bot === null)) {
      yield `The fields of player ${place} contradict each other.`;
    }
  }
  if (
    row.rated !== (row.unratedReason === null) ||
    (row.voided && row.unratedReason !== whyVoided(row.result))
  ) {
    yield '`rated`, `unratedReason` and `voided` contradict each other.';
  }
  const wasRated = firstUnratedReason(row) === null;
  if (wasRated && !isRated(row, () => true)) {
    yield `It is rated, but may not be. ${unratedReason({ forfeits: [], ...row })}`;
  } else if (!wasRated && isRated(row, (seat) => hasMoved(row, seat))) {
    yield 'It is unrated, and nothing in the record gives a cause.';
  }
}

export function* seedFaults({
  secret,
  commitment,
  entropy,
  entropies,
  seed,
}: MatchRecord): Generator<string> {
  if (commitmentTo(secret) !== commitment) yield 'The secret is not the one that was committed to.';
  if (entropies && mixEntropy(entropies) !== entropy)
    yield "The entropy does not follow from the seats' own.";
  if (deriveSeed(secret, entropy) !== seed) yield 'The seed does not follow from the secret and the entropy.';
}
