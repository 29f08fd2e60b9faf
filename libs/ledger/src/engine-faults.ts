// What must follow from an outside game's record when its engine plays the match again.
import {
  EngineFault,
  engineOf,
  type GameModule,
  type OutsideState,
  parseSetup,
  ReplayError,
  replayRecord,
  storedRules,
} from '@parlor/game-kit';
import type { MatchRecord } from '@parlor/protocol';
import { recordedSetup } from './record-setup';
import { replayFaults } from './replay-faults';

/** Of each position that these rules reach, up to a step that they refuse. */
function hashesUnder(rules: GameModule, record: MatchRecord): string[] {
  const setup = recordedSetup(rules.facts, record);
  const start = rules.start(record.seed, setup) as OutsideState;
  const hashes = [start.hash];
  try {
    for (const { after } of replayRecord(rules, start, record.moves, setup.seats))
      hashes.push((after as OutsideState).hash);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
  }
  return hashes;
}

function* positionFaults(record: MatchRecord, replayed: readonly string[]): Generator<string> {
  const { opening, moves } = record;
  if (!opening) {
    yield 'It is of an outside game, but holds no positions.';
    return;
  }
  const recorded = [opening, ...moves.map(({ position }) => position)];
  const stored = hashesUnder(storedRules(opening, moves), record);
  const wrong = replayed.findIndex((hash, place) => hash !== recorded[place]?.hash || hash !== stored[place]);
  if (wrong >= 0)
    yield `${wrong === 0 ? 'opening' : `moves.${wrong - 1}.position`} is not the position that the engine gives.`;
}

/** It throws an EngineFault if the engine cannot say, which shows nothing about the record. */
export async function engineFaults(record: MatchRecord, game: GameModule): Promise<string[]> {
  const setup = recordedSetup(game.facts, record);
  if (!parseSetup(game.facts, setup).ok) return [...replayFaults(record, game)];
  const replay = async (): Promise<GameModule> => engineOf(game).replay(record.seed, setup, record.moves);
  const rules = await replay();
  const hashes = hashesUnder(rules, record);
  const faults = [...positionFaults(record, hashes), ...replayFaults(record, rules)];
  // An engine that disagrees with itself is no witness against a record.
  if (faults.length > 0 && String(hashesUnder(await replay(), record)) !== String(hashes))
    throw new EngineFault('unrepeatable');
  return faults;
}
