// From what a player wrote for one move to the move that is sent.
import type { View } from '@parlor/client';
import { type GameModule, isRecord, keyOf, listedMeanings, type WrittenMove } from '@parlor/game-kit';
import { bareMove, observationOf } from '@parlor/protocol';
import { type JsonObject, objectIn } from './json';

/** What is known here of how a game's moves are written. Without the game's code, that is only `openMoves`. */
export interface MoveNotation extends Partial<Pick<GameModule, 'parse' | 'moveMeanings' | 'openFields'>> {
  readonly openMoves?: boolean;
  /** Whether a reply may hold several moves. */
  readonly plans?: boolean;
}

/** `game` is its code, if that is loaded here. */
export const notationOf = (
  { openMoves }: { openMoves?: boolean },
  game: GameModule | undefined,
): MoveNotation => ({
  openMoves,
  parse: game?.parse.bind(game),
  moveMeanings: game?.moveMeanings?.bind(game),
  openFields: game?.openFields?.bind(game),
});

/** How a reply strayed from the format: a move in words, broken JSON, another spelling, or JSON in another layout. */
export type Leniency = 'words' | 'repaired' | 'spelling' | 'layout';

/** `later` is the rest of a plan, as it was written. */
export type Reading =
  | { readonly move: object; readonly lenient?: Leniency; readonly later?: readonly unknown[] }
  | { readonly problem: string };

/** Of one reply. The model is asked again after them. */
export const MOST_PLANNED = 100;

/** Fields that hold the move, with those of a call of a tool that is written out as text. */
const WRAPPERS = ['final_move', 'move', 'action', 'best_move', 'answer', 'arguments', 'parameters'];
const REMARKS =
  /^(?:hint|version|reason(?:ing)?|why|explanation|thoughts?|thinking|analysis|note|comment|confidence|eval(?:uation)?|rationale|justification|strategy)$/;
const MOST_NAMED = 6;
/** No move is spelled at greater length, and a game's patterns need not cope with more. */
const MOST_SPELLING = 200;

export const hasWrapper = (value: JsonObject): boolean =>
  [...WRAPPERS, 'moves'].some((field) => Object.hasOwn(value, field));

/** The game's moves, as one seat may write them at one position. */
export class Spellings {
  private readonly legal: readonly object[];
  private readonly listed: ReadonlySet<string>;
  private readonly observation: JsonObject;

  constructor(
    view: View,
    private readonly notation: MoveNotation,
  ) {
    this.legal = view.legal.map(bareMove);
    this.listed = new Set(this.legal.map(keyOf));
    this.observation = observationOf(view);
  }

  readonly meanings = (written: WrittenMove): object[] => {
    const { notation, observation, legal } = this;
    if (typeof written === 'string' && written.length > MOST_SPELLING) return [];
    const moves =
      notation.moveMeanings?.(written, observation, legal) ??
      listedMeanings(written, legal, notation.openMoves);
    return [...new Map(moves.map((move) => [keyOf(move), move])).values()];
  };

  /** As far as the list shows. */
  readonly isLegal = (move: object): boolean =>
    this.listed.size === 0 || this.notation.openMoves === true || this.listed.has(keyOf(move));

  /** Whether an object that is not labelled as a move looks like one. */
  resembles(value: JsonObject): boolean {
    const hasField = (move: object): boolean =>
      Object.keys(move).some((field) => Object.hasOwn(value, field));
    return [{ type: null }, ...this.legal].some(hasField) || this.meanings(value).length > 0;
  }

  /** The one spelling of a move that was read, so that two can be compared. */
  canonical(move: object): object {
    const parsed = this.notation.parse?.(move);
    const taken = parsed?.ok ? parsed.move : move;
    const [only, other] = this.listed.has(keyOf(taken)) ? [] : this.meanings({ ...taken });
    return only && !other ? only : taken;
  }

  /** The move that an object holds, or is. */
  inObject(value: JsonObject, depth = 0): Reading {
    const { moves } = value;
    if (Array.isArray(moves) && !this.isTaken(value)) {
      const { moves: _moves, ...rest } = value;
      // A position may have a field of this name, and a weak model copies it out.
      const isPlan = this.notation.plans && keyOf(moves) !== keyOf(this.observation.moves ?? null);
      if ((value.move ?? null) === null)
        return isPlan ? this.inMoves(moves, depth) : this.inList(moves, depth);
      // A schema asks for the first move by itself too.
      const [first, plan] = [this.inObject(rest, depth), isPlan && this.inMoves(moves, depth)];
      if (!plan || 'problem' in plan || 'problem' in first) return first;
      const agrees = keyOf(this.canonical(plan.move)) === keyOf(this.canonical(first.move));
      return agrees ? { ...plan, ...first } : first;
    }
    if (Array.isArray(value.move) && !this.isTaken(value)) return this.inList(value.move, depth);
    for (const field of depth < WRAPPERS.length && !this.isTaken(value) ? WRAPPERS : []) {
      const held = value[field];
      // Some servers send the inner object as a string.
      const inner = typeof held === 'string' && /^\s*\{.*\}\s*$/s.test(held) ? objectIn(held)?.value : held;
      if (!isRecord(inner)) continue;
      const isAsAsked = field === 'move' && depth === 0;
      // The move itself may have such a field, and only the game can tell.
      const isMove = isAsAsked && (this.isTaken(inner) || 'type' in inner);
      const reading = isMove ? this.asMove(inner) : this.inObject(inner, depth + 1);
      return isAsAsked ? reading : strayed(reading, 'layout');
    }
    return depth === 0 ? strayed(this.asMove(value), 'layout') : this.asMove(value);
  }

  /** One entry of a plan. */
  inPlan(entry: unknown, depth = 0): Reading {
    if (Array.isArray(entry)) return { problem: 'Your plan has a list where a move should be.' };
    return this.inObject({ move: entry }, depth);
  }

  private inMoves([first, ...later]: readonly unknown[], depth: number): Reading {
    if (first === undefined) return { problem: 'Your plan has no move in it.' };
    const reading = this.inPlan(first, depth);
    if ('problem' in reading || later.length === 0) return reading;
    return { ...reading, later: later.slice(0, MOST_PLANNED - 1) };
  }

  /** The listed moves that have every value that was written. What a player chooses freely is never filled in. */
  private completions(written: JsonObject): object[] {
    const { openMoves, openFields } = this.notation;
    const given = Object.entries(written).filter(([, value]) => value !== null);
    if (given.length === 0 || (openMoves && !openFields)) return [];
    const moves = this.legal.flatMap((listed) => {
      const open = Object.keys(openFields?.(this.observation, listed) ?? {});
      const fits =
        open.every((field) => given.some(([name]) => name === field)) &&
        given.every(
          ([field, value]) =>
            open.includes(field) || keyOf(value) === keyOf((listed as JsonObject)[field] ?? null),
        );
      return fits ? [{ ...listed, ...Object.fromEntries(given) }] : [];
    });
    return [...new Map(moves.map((move) => [keyOf(move), move])).values()];
  }

  private inList(moves: readonly unknown[], depth: number): Reading {
    if (moves.length !== 1) return { problem: `Your reply has a list of ${moves.length} moves. Send one.` };
    return strayed(this.inObject({ move: moves[0] }, depth + 1), 'layout');
  }

  /** Whether the arena takes it as it stands. */
  private isTaken(value: JsonObject): boolean {
    return this.notation.parse?.(value).ok ?? this.listed.has(keyOf(bareMove({ version: 0, ...value })));
  }

  private asMove(value: JsonObject): Reading {
    if (Object.keys(value).length === 0) return { problem: 'The JSON in your reply has no move in it.' };
    const move = bareMove({ version: 0, ...value }) as JsonObject;
    if (this.isTaken(move)) {
      const parsed = this.notation.parse?.(move);
      // The game may pass over a field that names another move.
      const hasMore = parsed?.ok && Object.keys(move).some((field) => !(field in parsed.move));
      const named = hasMore ? this.meanings(move).filter(this.isLegal) : [];
      if (named.length > 1) return oneOf(named, 'spelling');
      const isRespelled = parsed?.ok && Object.keys(parsed.move).some((field) => !(field in move));
      return isRespelled ? { move: parsed.move, lenient: 'spelling' } : { move };
    }
    const fields = Object.entries(move).filter(([field]) => !REMARKS.test(field));
    const [completed, other] = this.completions(Object.fromEntries(fields));
    const hasRemark = fields.length < Object.keys(move).length;
    if (completed && !other) return { move: completed, ...(hasRemark && { lenient: 'spelling' }) };
    const [field, only] = fields[0] ?? ['', undefined];
    const isWords =
      fields.length === 1 && WRAPPERS.includes(field) && ['string', 'number'].includes(typeof only);
    const given = Object.fromEntries(fields.filter(([, held]) => held !== null));
    const meanings = this.meanings(isWords ? String(only) : given);
    if (meanings.length > 0) return oneOf(meanings, 'spelling');
    // The arena says what is wrong with an object, and may know a form that is not known here.
    if (!isWords || (!this.notation.parse && this.legal.every((listed) => field in listed))) return { move };
    return {
      problem: `${JSON.stringify(String(only).slice(0, 60))} could not be read as a move that you have here.`,
    };
  }
}

export const strayed = (reading: Reading, lenient: Leniency): Reading =>
  'move' in reading ? { lenient, ...reading } : reading;

export function oneOf(meanings: readonly object[], lenient: Leniency): Reading {
  const [move, other] = meanings;
  if (move && !other) return { move, lenient };
  const some = meanings.slice(0, MOST_NAMED).map((each) => JSON.stringify(each));
  return { problem: `Your move could mean ${some.join(' or ')}. Send the one that you mean.` };
}
