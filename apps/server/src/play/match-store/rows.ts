import { faultText, type Result } from '@parlor/game-kit';
import { unratedReason } from '@parlor/ledger';
import type { SeatForfeit } from '@parlor/protocol';
import type { Draft } from '../match-state/draft';
import { tenureOf } from '../match-state/holders';
import { botToMove, dueOf, hasEnded, isDemoMatch, isWithheld, type Match } from '../match-state/match';
import { storedBytes } from '../match-state/match-limits';
import { endingOf, leavingOf, OUT_OF_ATTEMPTS } from './endings';

const SNAPSHOT_EVERY = 32;
/** A finished match shorter than this replays quickly enough to need no snapshot. */
const LONG_MATCH = 256;
/** With more notes than this, even a short match gets a snapshot, so that showing it does not load them. */
const MANY_NOTE_BYTES = 256 * 1024;

/** The rows that store one draft, by table, with the columns' own names. */
export interface Rows {
  readonly log: object[];
  readonly match: object[];
  readonly seat: object[];
  /** The seats whose rows are to go. */
  readonly vacated: object[];
  readonly result: object[];
  readonly claim: object[];
}

function matchRow(match: Match): object {
  const { id, terms, position } = match;
  const kept =
    position.version >= (position.status === 'playing' ? SNAPSHOT_EVERY : LONG_MATCH) ||
    storedBytes(match, 'notes') > MANY_NOTE_BYTES;
  return {
    id,
    slug: terms.slug,
    terms: JSON.stringify(terms),
    secret: match.secret,
    listed: !terms.invite,
    created_at: match.createdAt,
    sealed_until: match.sealedUntil,
    status: position.status,
    due: dueOf(match),
    revision: match.revision,
    snapshot: kept ? JSON.stringify(position) : null,
    snapshot_version: kept ? position.version : 0,
  };
}

/** The column is a bigint. The result keeps a game's exact number. */
const wholeScore = (score: number | undefined): number | null =>
  score !== undefined && Number.isSafeInteger(Math.round(score)) ? Math.round(score) : null;

function storedResult({ position }: Match): Result | null {
  if (!position.result) return null;
  const { winner, reason, scores, payoffs, teams } = position.result;
  return { winner, reason, scores, payoffs, teams };
}

function seatRows({ base, match }: Draft, at: Date): object[] {
  const { thinkingMs, reports, forfeits = [] } = match.position;
  const result = storedResult(match);
  return match.players
    .filter((player) => hasEnded(match) || !base.players.includes(player))
    .map((player) => ({
      match_id: match.id,
      seat: player.seat,
      name: player.name,
      model: player.model,
      label: player.label,
      meta: player.meta && JSON.stringify(player.meta),
      agent_id: player.agent,
      bot: player.bot,
      saw_deal: player.sawDeal,
      thinking_ms: thinkingMs[player.seat] ?? 0,
      score: wholeScore(result?.scores?.[player.seat]),
      self_reported: result && reports?.[player.seat],
      ending:
        result && !isWithheld(match) ? endingOf({ ...match.terms, result, forfeits, reports }, player) : null,
      ended_at: hasEnded(match) ? at : null,
    }));
}

/** A seat that has moved took part, whatever it was sent. */
function withNoShow({ players, position }: Match, forfeit: SeatForfeit): SeatForfeit {
  const { seat, reason } = forfeit;
  const tookPart = Boolean(players[seat]?.sawDeal) || Boolean(position.stored?.[seat]?.moves);
  return reason === 'idle' && !tookPart ? { seat, reason, noShow: true } : { seat, reason };
}

function resultRows(match: Match, at: Date): object[] {
  const { game, terms, players, position } = match;
  const result = storedResult(match);
  if (!result || !game) return [];
  const forfeits = (position.forfeits ?? []).map((forfeit) => withNoShow(match, forfeit));
  const leavings = players.map(({ seat }) => leavingOf(position, seat));
  return [
    {
      match_id: match.id,
      slug: terms.slug,
      ...result,
      forfeits,
      idle: leavings.includes('idle'),
      resigned: leavings.includes('resigned'),
      gave_up: leavings.includes(OUT_OF_ATTEMPTS),
      withheld: isWithheld(match)
        ? players.map((player) => endingOf({ ...terms, result, forfeits, reports: position.reports }, player))
        : null,
      unrated_reason: unratedReason({ duel: terms.duel, players, result, forfeits }),
      ended_at: at,
      // Only an outside game needs format 3, and earlier releases can check the rest.
      format: position.outside ? 3 : 2,
      ...(position.fault && { void_reason: faultText(position.fault), voided_at: at }),
    },
  ];
}

/** An ordinary move is one log row and nothing else. */
export function rowsOf(draft: Draft, at: Date): Rows {
  const { base, match, entries, claims } = draft;
  const [from, to] = [base.position, match.position];
  const turned = from.version === 0 || from.status !== to.status;
  // It may have left the lists as abandoned. Half the time covers a move that commits as it does so.
  const resumed = match.terms.seats === 1 && to.clock - from.clock >= (match.terms.openSeconds * 1000) / 2;
  const snapshotDue = Math.floor(from.version / SNAPSHOT_EVERY) !== Math.floor(to.version / SNAPSHOT_EVERY);
  const awaitsBot = botToMove(match) !== undefined && !isDemoMatch(match);
  return {
    log: [
      {
        match_id: match.id,
        version: from.version + 1,
        last_version: to.version,
        at,
        clock: to.clock,
        entries: JSON.stringify(entries),
      },
    ],
    match: turned || resumed || snapshotDue || awaitsBot ? [matchRow(match)] : [],
    seat: seatRows(draft, at),
    vacated: entries.flatMap((entry) =>
      entry.type === 'leave' ? { match_id: match.id, seat: entry.seat } : [],
    ),
    result: resultRows(match, at),
    claim: claims.map(({ key, seat, fingerprint, expiresAt }) => ({
      key,
      match_id: match.id,
      seat,
      tenure: tenureOf(match, seat),
      fingerprint,
      expires_at: expiresAt,
    })),
  };
}
