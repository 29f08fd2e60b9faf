// Speech is part of a move, and so of the game's state. It is replaced in the log, and every view then follows.
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import {
  deriveSeed,
  type GameModule,
  mixEntropy,
  moversOf,
  type RecordedMove,
  type RecordedStep,
  ReplayError,
  replayRecord,
  startOf,
} from '@parlor/game-kit';
import { speechIn, speechPath } from '@parlor/ledger';
import { RECORD_FORMAT, REDACTED } from '@parlor/protocol';
import { Prisma } from '../../platform/database/generated/client';
import { badRequest, unavailable } from '../../platform/http/api-error';
import { entriesColumn } from '../../play/match-state/columns';
import { hasEnded, type LogEntry, type Match, setupOf } from '../../play/match-state/match';
import { MatchLogs } from '../../play/match-store/match-logs';
import { MatchStore } from '../../play/match-store/match-store';
import { type BarePlay, barePlay, isStep } from '../ledger/plays';
import { Records } from '../ledger/records';
import { replaceEntries } from './audit.queries';
import type { FindErasure } from './erasures';

const ROWS_A_BATCH = 100;

/** The words of a step that are to be taken down, if it has any. */
type WordsOf = (step: RecordedMove) => string | undefined;

function replayed(
  game: GameModule,
  { terms, secret }: Match,
  play: BarePlay,
  moves: readonly RecordedMove[],
): Iterable<RecordedStep> {
  const start = startOf(game, deriveSeed(secret, mixEntropy(play.entropies)), setupOf(terms));
  return replayRecord(game, start, moves, terms.seats);
}

/** While a match runs, a text that nobody has heard may be a secret that the rules have yet to use, and is kept. */
function wordsBy(speaker: number, game: GameModule, match: Match, play: BarePlay): WordsOf {
  const heard = new Set<string>();
  if (!hasEnded(match) && play.moves.length > 0) {
    for (const { allEvents } of replayed(game, match, play, play.moves))
      for (const event of allEvents) if (typeof event === 'object' && 'said' in event) heard.add(event.said);
  }
  return ({ seat, move }) => {
    const text = speechIn(RECORD_FORMAT, { move: move as Record<string, unknown> | null });
    if (seat !== speaker || text === undefined || text === REDACTED) return undefined;
    return hasEnded(match) || heard.has(text) ? text : undefined;
  };
}

const silenced = <Step extends RecordedMove>(wordsOf: WordsOf, step: Step): Step =>
  wordsOf(step) === undefined ? step : { ...step, move: { ...(step.move as object), text: REDACTED } };

/** Whether each step is still legal, and leads to the same movers and the same result. */
function playsTheSame(game: GameModule, match: Match, play: BarePlay, wordsOf: WordsOf): boolean {
  const course = (moves: readonly RecordedMove[]): unknown[] =>
    Array.from(replayed(game, match, play, moves), ({ after, result }) => [moversOf(game, after), result]);
  try {
    return isDeepStrictEqual(course(play.moves), course(play.moves.map((step) => silenced(wordsOf, step))));
  } catch (error) {
    if (error instanceof ReplayError) return false;
    throw error;
  }
}

function speechInRows(matchId: string, wordsOf: WordsOf, { moves, rowVersions }: BarePlay): FindErasure {
  const spoken = rowVersions.filter((_, place) => wordsOf(moves[place] as RecordedMove) !== undefined);
  const left = [...new Set(spoken)];
  return async (tx) => {
    const rows = await tx.logRow.findMany({
      where: { matchId, version: { in: left.splice(0, ROWS_A_BATCH) } },
    });
    const places = rows.flatMap(({ version, entries }) =>
      entriesColumn
        .read(entries)
        .filter(isStep)
        .flatMap((entry, offset) => {
          const text = entry.type === 'move' ? wordsOf(entry) : undefined;
          return text === undefined
            ? []
            : [{ matchId, path: speechPath(rowVersions.indexOf(version) + offset), text }];
        }),
    );
    const without = (entry: LogEntry): LogEntry => (entry.type === 'move' ? silenced(wordsOf, entry) : entry);
    async function erase(): Promise<void> {
      for (const { version, entries } of rows)
        await replaceEntries(tx, matchId, version, entriesColumn.read(entries).map(without));
      await tx.match.update({
        where: { id: matchId },
        data: { snapshot: Prisma.DbNull, snapshotVersion: 0 },
      });
      // It may quote a move, and is made again when it is asked for.
      await tx.analysis.deleteMany({ where: { matchId } });
    }
    return { places, erase };
  };
}

@Injectable()
export class SpeechTakedowns {
  constructor(
    private readonly store: MatchStore,
    private readonly logs: MatchLogs,
    private readonly records: Records,
  ) {}

  /** All that a seat has said so far. It refuses where that would break the match's replay or its hash. */
  async find(id: string, speaker: number): Promise<FindErasure> {
    const match = await this.store.read(id);
    const { game, terms } = match;
    if (!match.players.some(({ seat }) => seat === speaker))
      throw badRequest(`Nobody sits in seat ${speaker} of this match.`);
    if (!game)
      throw unavailable(`Load ${terms.slug} under rules ${terms.rules}, so that the match can be replayed.`);
    const stored = (await this.records.stored([id])).get(id);
    if (!game.facts.openMoves || stored?.format === 1)
      throw badRequest(`This match of ${game.facts.name} has no speech.`);
    if (game.outside) {
      throw badRequest(
        `${game.facts.name} is an outside game, whose words are hashed with its positions, so they cannot be taken down. Nothing was changed.`,
      );
    }
    const play = await barePlay(this.logs.rowsOf(id, { notes: false }));
    const wordsOf = wordsBy(speaker, game, match, play);
    if (play.moves.length > 0 && !playsTheSame(game, match, play, wordsOf)) {
      throw badRequest(
        `The rules of ${game.facts.name} depend on what seat ${speaker} said, so the match would not replay without it. Nothing was changed.`,
      );
    }
    return speechInRows(id, wordsOf, play);
  }
}
