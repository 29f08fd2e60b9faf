import { gzipSync } from 'node:zlib';
import type { GameModule } from '@parlor/game-kit';
import { NO_OUTLINE, ownCritiques, plainCritique, recordedOutline, Reel } from '@parlor/ledger';
import { type Digest, LedgerRow, type OpenLine, type ReplayFile, type ReportedPlay } from '@parlor/protocol';
import { type AttemptEntry } from '@parlor/runner';
import { answersIn, withAnswers } from './answers';
import { framePage } from './frame-page';
import { type PrivateText, publicJson } from './private-text';

/** A page is unpacked whole, so this bounds what a long match takes to show. */
const FRAMES_PER_PAGE = 100;

/** As on the arena, a plug-in's fault in one of these parts costs only that part. */
function attempt<Part>(work: () => Part): Part | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function digestOf(game: GameModule, record: OpenLine): Digest {
  const own = attempt(() => ownCritiques(game, record));
  const players = record.players.map(({ seat, name, model, thinkingMs }) => {
    return {
      seat,
      name,
      model,
      thinkingMs,
      ...(own?.[seat] ?? plainCritique(record, seat)),
      costliest: [],
    };
  });
  const analysis = { status: 'none', moves: record.moves.length, curve: [] } as const;
  const { result, voided } = record;
  return { game: record.game, result, sealed: false, voided, players, analysis };
}

/** All that the report shows of one match. It throws if the moves are not the game's. */
export function replayFile(
  game: GameModule,
  record: OpenLine,
  attempts: Iterable<AttemptEntry>,
  withheld: PrivateText,
): ReplayFile {
  const seats = record.players.length;
  const bare = record.moves.map(({ note: _note, ...move }) => move);
  const reel = new Reel(game, record, bare);
  const { answers, hosts } = answersIn(attempts);
  const hidden = { ...withheld, places: [...withheld.places, ...hosts] };
  const packed = (data: unknown): string => gzipSync(publicJson(data, hidden)).toString('base64');

  const pages: string[] = [];
  const movers: (readonly number[])[] = [];
  for (let from = 0; from <= bare.length; from += FRAMES_PER_PAGE) {
    const page = framePage(reel.stills(from, from + FRAMES_PER_PAGE - 1), seats);
    movers.push(...page.frames.map((frame) => frame.movers ?? (frame.toMove === null ? [] : [frame.toMove])));
    pages.push(packed(page));
  }
  // What an operator took down may stand in an attempt too.
  const isRedacted = Object.keys(record.redacted).length > 0;
  const { moves, refused } = withAnswers(record, movers, isRedacted ? [] : answers);
  // Parsing leaves only the ledger's public row: no secret, seed or salt.
  const row = LedgerRow.parse({ ...record, players: record.players.map((it) => ({ ...it, meta: null })) });
  const play: ReportedPlay = {
    row,
    commitment: record.commitment,
    moves: moves.map(({ position: _packed, ...move }) => move),
    outline: attempt(() => recordedOutline(game, record)) ?? NO_OUTLINE,
    digest: digestOf(game, record),
    refused,
  };
  return { play: packed(play), framesPerPage: FRAMES_PER_PAGE, pages };
}
