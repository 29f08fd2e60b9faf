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
import { decisionKey, ENGINE_FAULT, guardName, type MatchRecord, withPoints } from '@parlor/protocol';

/** Half a surrogate pair would make DuckDB refuse the whole file. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.toWellFormed() : value;

/** A line of JSON for each move of a finished match. It throws if the moves are not the game's. */
export function* decisionLines(record: MatchRecord, game: GameModule): Generator<string> {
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
      decision: decisionKey(record.game, seat, since),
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
      reason: result.reason,
      gaveUp: player.selfReported?.gaveUp ?? '',
      outcome: result.reason === ENGINE_FAULT ? 'void' : (verdict ?? 'solo'),
      payoff,
    };
    yield `${withPoints(JSON.stringify(row, wellFormed))}\n`;
  }
}
