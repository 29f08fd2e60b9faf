// Readers guess a column's type from its first rows. So no value is null, whatever differs in shape between games is
// a text of JSON, and a column that can hold a fraction always has a decimal point.
import { type GameModule, outcomeOf, replayRecord, startOf } from '@parlor/game-kit';
import { recordedSetup } from '@parlor/ledger';
import type { MatchRecord } from '@parlor/protocol';

const asFloat = (value: number): string => JSON.stringify(value).replace(/^-?\d+$/, '$&.0');

/** Half a surrogate pair would make DuckDB refuse the whole file. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === 'string' ? value.toWellFormed() : value;

/** A line of JSON for each move of a finished match. It throws if the moves are not the game's. */
export function* decisionLines(record: MatchRecord, game: GameModule): Generator<string> {
  const { players, moves, result } = record;
  const setup = recordedSetup(game.facts, record);
  const steps = replayRecord(game, startOf(game, record.seed, setup), moves, setup.seats);
  let place = 0;
  for (const { seat, move, before } of steps) {
    const [recorded, player] = [moves[place++], players[seat]];
    if (!recorded || !player) throw new Error(`Seat ${seat} has no player.`);
    if (move === null) continue;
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
      at: recorded.at,
      seat,
      name: player.name,
      model: player.model,
      label: player.label ?? '',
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
      outcome: verdict ?? 'solo',
    };
    yield `${JSON.stringify(row, wellFormed).slice(0, -1)},"payoff":${asFloat(payoff)}}\n`;
  }
}
