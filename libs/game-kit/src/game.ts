import type { Random } from './random';
import type { Scale } from './rungs';
import type { Scene } from './scene';
import type { Trait } from './trait';
import type { JudgeFacts, Valuation } from './valuation';

/** A place at the table, from 0. */
export type Seat = number;

/** Who is looking: a seat, or null for a spectator. */
export type Viewer = Seat | null;

export interface Result {
  /** The sole winner. Null in a solo game, a draw, or a win that a team shares. */
  readonly winner: Seat | null;
  /** The game's own word for how it ended. The arena adds `resigned` and `idle`. */
  readonly reason: string;
  /** By seat, in games that keep score. */
  readonly scores?: readonly number[];
  /** By seat, what the match was worth to it. Without them: 1 for the winner and 0 for the rest, or 0.5 each. */
  readonly payoffs?: readonly number[];
  /** By seat, the name of its team. One team for all is cooperation, which a payoff above 0 wins. */
  readonly teams?: readonly string[];
}

export type Options = Readonly<Record<string, unknown>>;

/** What is chosen for a match before it is dealt. Every option is there, checked against its schema. */
export interface Setup {
  readonly seats: number;
  readonly options: Options;
}

/** A line of the log that only the seats in `to` read. */
export interface PrivateEvent {
  readonly text: string;
  readonly to: readonly Seat[];
}

/** A player's own words, which are always shown as a quote. Without `to`, everyone hears them. */
export interface Speech {
  readonly speaker: Seat;
  readonly said: string;
  readonly to?: readonly Seat[];
}

/** A string is a line that everyone reads, so it holds no secret and none of a player's words. */
export type GameEvent = string | PrivateEvent | Speech;

/** Why a seat left a match. */
export type ForfeitReason = 'resigned' | 'idle';

/** Why a move was not made, in words that tell the player what to send instead. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
}

export interface Parsed<Move> {
  readonly ok: true;
  readonly move: Move;
}

export interface Applied<State, Event extends GameEvent = string> {
  readonly ok: true;
  readonly state: State;
  /** Lines for the log. */
  readonly events: readonly Event[];
  /** The move as `legal` spells it, to be recorded, where it came in a spelling that only the state can resolve. */
  readonly move?: object;
}

/** One option's JSON Schema. */
export interface OptionSchema {
  readonly default: unknown;
  readonly description: string;
  readonly [keyword: string]: unknown;
}

/** What `result.payoffs` mean. */
export interface PayoffFacts {
  /** Plural, such as "chips". */
  readonly unit: string;
  /** The size of a payoff is the point, as in poker, so players are ranked by their mean payoff too. */
  readonly sizeMatters?: boolean;
  /** All seats are one team, so `result.teams` names the same one for each. */
  readonly cooperative?: boolean;
  /** The field's usual measure, for reports: a payoff times `factor`, divided by the option named `per`. */
  readonly rate?: { readonly unit: string; readonly factor: number; readonly per?: string };
}

/** What a game says about itself, as plain data. */
export interface Facts {
  /** Lower-case letters, digits and hyphens. */
  readonly slug: string;
  /** The rules version. Any change to a rule needs a new one, so that old matches still replay. */
  readonly rules: string;
  readonly name: string;
  /** From 1 to 10. With `seatRange`, the number that a match has unless it asks for another. */
  readonly seats: number;
  readonly seatRange?: { readonly min: number; readonly max: number };
  /** What a match may choose, by name. */
  readonly options?: Readonly<Record<string, OptionSchema>>;
  /** Options that duels and leagues turn on, such as varied openings. */
  readonly duelOptions?: Options;
  /** A game whose results have `payoffs` says here what they mean. */
  readonly payoffs?: PayoffFacts;
  /** `legal` lists only playable examples, as for amounts and speech. `actionGrammar` and `apply` decide. */
  readonly openMoves?: boolean;
  /** With `openMoves`: `legal` may be empty on a seat's move, so the game has no `random` bot. */
  readonly unlistedMoves?: boolean;
  /** Its hints give the answer away, so a player that is being measured gets only the legal moves. */
  readonly revealingHints?: boolean;
  readonly genre: string;
  readonly description: string;
  readonly goal: string;
  readonly scoring: string;
  /** Who designed the game, and which parts are this implementation's own. */
  readonly credit: string;
  /** The whole rules as plain text, with the moves and the observation's fields. */
  readonly rulesText: string;
  /** A JSON Schema that every legal move satisfies. */
  readonly actionGrammar: Readonly<Record<string, unknown>>;
  /** A bound on plausible scores, which play may pass. */
  readonly maxScore?: number;
  /** What each deed means, by id, for those who write augmentations. */
  readonly deeds?: Readonly<Record<string, string>>;
  /** The traits that a player's profile shows, by id, each made of deeds. */
  readonly style?: Readonly<Record<string, Trait>>;
  /** The leaderboards, stats and awards that the game ships with, as JSONC. */
  readonly augmentations?: string;
}

/** All that is known of an outside game without running it. It is stored, so that its matches open anywhere. */
export interface OutsideDescription {
  /** `rules` holds the version of the game's library, or a hash of its file. */
  readonly facts: Facts;
  /** Whether the seed may change anything. */
  readonly chance: boolean;
  /** Whether a seat may know what another does not, besides a move in a sealed step. */
  readonly hidden: boolean;
  /** Whether its engine takes a forfeit. Without, the arena ends the match when a seat leaves. */
  readonly forfeits?: boolean;
  /** The house bots that live in its engine, the default first. */
  readonly bots?: readonly { readonly name: string; readonly version: number }[];
  readonly houseScale?: Scale;
}

export type DeedValue =
  number | boolean | string | null | readonly DeedValue[] | { readonly [key: string]: DeedValue };

/** One fact about how a seat's match went, for augmentations to rank and count. */
export interface Deed {
  /** Lower-case words joined by hyphens. */
  readonly id: string;
  /** Null says that the deed does not apply to this match. */
  readonly value: DeedValue;
  readonly textRepresentation?: string;
  readonly persist?: boolean;
}

/** All that a player has to decide on. It holds no state, so a bot cannot cheat. */
export interface Decision<Move, Observation> {
  readonly seat: Seat;
  readonly observation: Observation;
  /** Never empty. */
  readonly legal: readonly Move[];
  readonly random: Random;
}

export interface Bot<Move = object, Observation = object> {
  readonly name: string;
  /** Raise it with any change in play: results are recorded against it. */
  readonly version: number;
  /** A bot that thinks for more than a millisecond or so. The arena runs it on a worker thread. */
  readonly costly?: boolean;
  choose(decision: Decision<Move, Observation>): Move;
}

/** Values moves from what the mover could see. It may be costly. */
export interface Judge<Move = object, Observation = object> extends JudgeFacts {
  /** Null where nothing can be shown. `played` is among `decision.legal`. `sequel` is empty without `hindsight`. */
  value(decision: Decision<Move, Observation>, played: Move, sequel: readonly Move[]): Valuation<Move> | null;
}

/** One move of a match, with the positions on either side of it. */
export interface Step<State = unknown, Move = object> {
  readonly seat: Seat;
  readonly move: Move;
  readonly before: State;
  readonly after: State;
  /** The lines that everyone reads. */
  readonly events: readonly string[];
}

/** A seat's leaving a game that has `forfeit`. */
export interface Forfeit {
  readonly seat: Seat;
  readonly reason: ForfeitReason;
  /** How many moves had been made. */
  readonly afterMoves: number;
}

/** A finished match, for looking back on. If the arena ended it, as for a resignation, `end` is still in play. */
export interface Playthrough<State = unknown, Move = object> {
  readonly start: State;
  readonly end: State;
  /** Replayed on each iteration, so that an endless game needs no more memory than a short one. */
  readonly steps: Iterable<Step<State, Move>>;
  readonly result: Result;
  readonly setup?: Setup;
  /** `steps` holds only moves, so a step's `before` is not the last one's `after` where a forfeit came between. */
  readonly forfeits?: readonly Forfeit[];
}

/** What a notation may say of a match besides its play. The names are users' text, to be escaped. */
export interface MatchHeading {
  readonly id: string;
  /** When it began, in ISO 8601. */
  readonly date: string;
  /** By seat. */
  readonly players: readonly string[];
}

/** A standard way to write a finished match down, such as PGN. */
export interface Notation<State = unknown, Move = object> {
  /** For a file's name, without the dot. */
  readonly extension: string;
  readonly mediaType: string;
  write(playthrough: Playthrough<State, Move>, heading: MatchHeading): string;
}

/** How a replay is divided, such as into hands or days. It gets only a spectator's observations, so it cannot leak. */
export interface Chapters<Observation = object> {
  /** Of the chapter that a move made here is in, such as "Hand 12". A chapter lasts until the title changes. */
  title(observation: Observation): string;
  /** What came of it, from the positions before its first move and after its last. A resignation may cut it short. */
  line(first: Observation, last: Observation): string;
}

/** Picks a move out of a match, where moves count from 1. A method, so that a game's own state fits for any. */
interface MoveTest<State> {
  isIt(step: { readonly before: State; readonly after: State; readonly number: number }): boolean;
}

/** Makes some words of a critique a link to the first move that passes the test. */
export type Cite<State = unknown> = (words: string, isIt: MoveTest<State>['isIt']) => string;

/** A move as a model wrote it: a few words, or an object that may be in no form of the game's. */
export type WrittenMove = string | Readonly<Record<string, unknown>>;

/** A JSON Schema for each field of a move that the player may fill in freely. */
export type OpenFields = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/**
 * A game's rules. Every method is pure: it never throws, changes an argument, or reads a clock or
 * global randomness. State, moves and observations are plain JSON. A game with private events or speech
 * gives `GameEvent` as its fourth type.
 */
export interface GameModule<
  State = unknown,
  Move extends object = object,
  Observation extends object = object,
  Event extends GameEvent = unknown extends State ? GameEvent : string,
> {
  readonly facts: Facts;
  /** Only `outsideGame` sets this. Such a game's `start`, `apply` and `forfeit` throw: use `engineOf`. */
  readonly outside?: OutsideDescription;

  /** The opening position. All chance comes from `seed`, through `Random`. The arena always gives `setup`. */
  start(seed: string, setup?: Setup): State;
  /** Null once the game is over. A seat may move many times in a row. With `movers`, the first of those. */
  toMove(state: State): Seat | null;
  /** Each distinct move once, as `parse` would give it. Empty unless it is this seat's move. */
  legal(state: State, seat: Seat): readonly Move[];
  /** Reads unchecked input into a move's one canonical form. It needs no state, so retries can be compared. */
  parse(input: unknown): Parsed<Move> | Refusal;
  /** Makes a move that `legal` lists, and refuses every other unless `facts.openMoves` is set. */
  apply(state: State, seat: Seat, move: Move): Applied<State, Event> | Refusal;
  /** Null until the game is over. */
  result(state: State): Result | null;
  /** Build it field by field from what the viewer may see, never by deleting from the state. */
  observe(state: State, viewer: Viewer): Observation;
  /** What a legal move would do here. It gets only the observation, so it cannot leak. */
  hint(observation: Observation, move: Move, seat: Seat): string;

  /**
   * Every seat that has yet to move now, in rising order. Two or more begin a sealed step: each moves once, in
   * any order and to the same effect, and until the last has, a move changes nothing that another viewer gets.
   */
  movers?(state: State): readonly Seat[];
  /**
   * Takes out a seat that resigned or ran out of time, on its turn or off it. It never moves again. Three or more
   * seats play on where the rules allow, and with two the game ends. Refuse only a seat that is out of play.
   */
  forfeit?(state: State, seat: Seat): Applied<State, Event> | Refusal;
  /** A picture for the site. Shapes may carry moves of `legal`, which is empty unless the viewer is to move. */
  draw?(observation: Observation, viewer: Viewer, legal: readonly Move[]): Scene<Move>;
  readonly notation?: Notation<State, Move>;
  /** A legal move in a few words, such as "12... Nf6", from its seat's observation. It holds no player's speech. */
  moveName?(observation: Observation, move: Move, seat: Seat): string;
  readonly chapters?: Chapters<Observation>;
  /**
   * Every move that all of `written` could mean, spelled as `legal` would. Just one is played, so give none for a
   * word that you do not know. An illegal one gets its refusal from `apply`. With assist "none", `legal` is empty.
   */
  moveMeanings?(written: WrittenMove, observation: Observation, legal: readonly Move[]): readonly Move[];
  /** With `facts.openMoves`, what may be varied in a listed move here, for a model that is held to a schema. */
  openFields?(observation: Observation, move: Move): OpenFields;

  /** House opponents, the default first. Every game also gets `random`. */
  readonly bots?: readonly Bot<Move, Observation>[];
  /** How strong its house bots are, for `parlor rate`. */
  readonly houseScale?: Scale;
  /** What a viewer is shown while seats are still empty and nothing is dealt. */
  readonly beforeDeal?: Observation;
  /** A move that is always legal and ends the game, which resigning plays. */
  readonly resignation?: Move;
  /** The running score, in games that keep one. */
  score?(state: State, seat: Seat): number;
  /** What chance gave out, for the record of a finished match. */
  deal?(seed: string, setup?: Setup): object;
  /**
   * The same position with all that `viewer` has not seen dealt again. A game with secrets must have it:
   * the conformance suite uses it to show that none reaches that viewer.
   */
  redeal?(state: State, viewer: Viewer, random: Random): State;
  /** A few sentences on how a seat played. */
  critique?(playthrough: Playthrough<State, Move>, seat: Seat, cite?: Cite<State>): string;
  /** The game's own deeds, `points` among them. The arena adds `time` and `won`. */
  deeds?(playthrough: Playthrough<State, Move>, seat: Seat): readonly Deed[];
  /** Values each move, for digests and profiles. Read it with `judgeOf`. */
  readonly judge?: Judge<Move, Observation>;
  /** The short way to write `judge`: the seat's chance of winning after each legal move, in order. */
  winChances?(decision: Decision<Move, Observation>): readonly number[];
  /**
   * By seat, what chance was worth, in payoffs or else in wins. Over all chance events, add up the value of the
   * position after the event less the value that was expected before it. The mean is then 0 whoever plays and
   * however rough the value, so long as no term looks at what happened later. It may be costly.
   * `bots` names the house bot in each seat, if any, whose known strategy lets more be taken off.
   */
  luck?(
    playthrough: Playthrough<State, Move>,
    random: Random,
    bots: readonly (string | null)[],
  ): readonly number[];
}

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
