// Joins the file of attempts, which knows a view's version, to a record, which knows a move's number.
import { askSeats, isRecord, nextAsking, askingFor } from '@parlor/game-kit';
import type { MatchRecord, RecordedMove, RefusedAttempt } from '@parlor/protocol';
import { type AttemptEntry, type Call, fitNote, parseJson } from '@parlor/runner';

/** Of one answer. Its end is kept, since that is where the move is. */
const ANSWER_LENGTH = 50_000;

/** What a player said to one view. */
interface Answer {
  readonly seat: number;
  readonly version: number;
  readonly reply: string;
  /** The part that was sent as a note. */
  readonly note: string;
  refusal?: string;
}

/** The version at which each move's seat was asked for it. `movers` has who was to move in each frame. */
function versionsOf(
  seats: number,
  moves: readonly RecordedMove[],
  movers: readonly (readonly number[])[],
): number[] {
  // Each seat's joining was one version.
  let turn = askSeats(movers[0] ?? [], seats, 0);
  return moves.map(({ seat, move }, place) => {
    const { version } = askingFor(turn, seat);
    turn = nextAsking(turn, { seat, conceded: move === null, movers: movers[place + 1] ?? [] }, 0);
    return version;
  });
}

const fitted = (text: string): string =>
  text.length > ANSWER_LENGTH ? `[...] ${text.slice(-ANSWER_LENGTH).toWellFormed()}` : text;

/** A model's raw reply is its provider's envelope, so only the words in it are taken. */
const wordsOf = ({ url, reasoning, text, reply }: Call): string =>
  url === undefined ? (reply ?? '') : [reasoning, text].filter(Boolean).join('\n\n');

function noteOf(call: Call): string {
  if (call.url !== undefined) return wordsOf(call);
  const reply = parseJson(call.reply ?? '');
  return isRecord(reply) && typeof reply.note === 'string' ? reply.note : '';
}

/** A match's answers, without the requests that led to them, and the endpoints that were called. */
export function answersIn(attempts: Iterable<AttemptEntry>): { answers: Answer[]; hosts: string[] } {
  const answers: Answer[] = [];
  const hosts = new Set<string>();
  for (const entry of attempts) {
    const { seat, version } = entry;
    if (seat === null) continue;
    if (entry.type === 'call') {
      if (entry.url !== undefined) hosts.add(new URL(entry.url).origin).add(new URL(entry.url).host);
      answers.push({ seat, version, reply: fitted(wordsOf(entry)), note: fitted(noteOf(entry)) });
    } else if (entry.type === 'refusal') {
      const { refusal } = entry;
      const last = answers.findLast((answer) => answer.seat === seat);
      // An engine's answer is not logged as a call.
      if (last?.version === version && last.refusal === undefined) last.refusal = refusal;
      else answers.push({ seat, version, reply: '', note: '', refusal });
    }
  }
  // A bare name such as "gpu" could be a word of any text.
  return { answers, hosts: [...hosts].filter((host) => /[.:]/.test(host)) };
}

/** The refused answers by move, and the moves with each note whole where the arena kept only its end. */
export function withAnswers(
  record: Pick<MatchRecord, 'players' | 'moves'>,
  movers: readonly (readonly number[])[],
  answers: readonly Answer[],
): { moves: RecordedMove[]; refused: RefusedAttempt[] } {
  const versions = versionsOf(record.players.length, record.moves, movers);
  const moves = [...record.moves];
  const refused: RefusedAttempt[] = [];
  for (const { seat, version, reply, note, refusal } of answers) {
    const place = moves.findIndex((move, at) => move.seat === seat && (versions[at] ?? 0) >= version);
    const move = moves[place];
    if (refusal !== undefined) refused.push({ seat, move: move ? place + 1 : null, reply, refusal });
    // Only the very answer that the record's note was cut from.
    else if (move?.note && note.length > move.note.length && fitNote(note) === move.note)
      moves[place] = { ...move, note };
  }
  return { moves, refused };
}
