// Readers guess a column's type from its first rows. So no value is null, whatever differs in shape between games is
// a text of JSON, and a column that can hold a fraction always has a decimal point.
import {
  askSeats,
  type GameModule,
  givenUpMoves,
  moversOf,
  nextAsking,
  outcomeOf,
  replayRecord,
  startOf,
} from '@parlor/game-kit';
import { recordedSetup } from '@parlor/ledger';
import {
  decisionKey,
  ENGINE_FAULT,
  guardName,
  type MatchRecord,
  type Review,
  withPoints,
} from '@parlor/protocol';

/** Half a surrogate pair would make DuckDB refuse the whole file. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.toWellFormed() : value;

/** What a record does not say of its own moves. */
export interface Extras {
  readonly reviewOf: (
    record: MatchRecord,
    game: GameModule,
  ) => Review | undefined | Promise<Review | undefined>;
  /** A match's prompts, as JSON by decision. Without it there is no such column. */
  readonly promptsOf?: ((game: string) => ReadonlyMap<string, string>) | undefined;
}

function judgedColumns(review: Review | undefined): (step: number) => object {
  const moves = new Map(review?.moves.map((move) => [move.step, move]));
  return (step) => {
    const { loss = null, mistake } = moves.get(step) ?? {};
    const judge = review?.judge;
    // A partial judge's 0 must not pass a filter for good moves.
    const isValued = judge?.partial ? Boolean(loss) || mistake !== undefined : loss !== null;
    return {
      judge: judge && isValued ? `${judge.name} ${judge.version}` : '',
      loss: loss ?? 0,
      serious: mistake?.serious ?? false,
      kind: mistake?.kind ?? '',
      better: JSON.stringify(mistake?.better ?? {}),
    };
  };
}

/** A line of JSON for each move of a finished match. It throws if the moves are not the game's. */
export function* decisionLines(
  record: MatchRecord,
  game: GameModule,
  review?: Review,
  prompts?: ReadonlyMap<string, string>,
): Generator<string> {
  const judged = judgedColumns(review);
  const { players, moves, result } = record;
  const setup = recordedSetup(game.facts, record);
  const start = startOf(game, record.seed, setup);
  // The arena's own count of versions, which begins with a join for each seat.
  let asking = askSeats(moversOf(game, start), setup.seats, 0);
  const givenUp = givenUpMoves(record);
  let place = 0;
  for (const { seat, move, before, after } of replayRecord(game, start, moves, setup.seats)) {
    const [recorded, player] = [moves[place++], players[seat]];
    if (!recorded || !player) throw new Error(`Seat ${seat} has no player.`);
    const { since } = asking;
    asking = nextAsking(asking, { seat, conceded: move === null, movers: moversOf(game, after) }, 0);
    if (move === null || givenUp.has(place - 1)) continue;
    const { verdict, payoff } = outcomeOf(result, seat, setup.seats);
    const decision = decisionKey(record.game, seat, since);
    const row = {
      game: record.game,
      slug: record.slug,
      rules: record.rules,
      options: JSON.stringify(setup.options),
      seats: setup.seats,
      assist: record.assist,
      duel: record.duel ?? '',
      rated: record.rated,
      voided: record.voided !== null,
      step: place,
      decision,
      at: recorded.at,
      seat,
      name: guardName(player.name),
      model: guardName(player.model),
      label: guardName(player.label ?? ''),
      agent: player.agent ?? '',
      bot: player.bot ?? '',
      observation: JSON.stringify(game.observe(before, seat)),
      legal: JSON.stringify(game.legal(before, seat)),
      move: JSON.stringify(move),
      note: recorded.note ?? '',
      forced: recorded.selfReported?.forced ?? false,
      usage: JSON.stringify(recorded.selfReported?.usage ?? {}),
      ...judged(place),
      ...(prompts && { prompt: prompts.get(decision) ?? '{}' }),
      reason: result.reason,
      gaveUp: player.selfReported?.gaveUp ?? '',
      outcome: result.reason === ENGINE_FAULT ? 'void' : (verdict ?? 'solo'),
      payoff,
    };
    yield `${withPoints(JSON.stringify(row, wellFormed))}\n`;
  }
}
