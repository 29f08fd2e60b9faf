import type { Setup } from '../game';
import type { RecordedMove } from '../replay';

/** Each check, with what an author should do when it fails. */
const ADVICE = {
  facts: 'Correct the field. The Facts and GameModule types say what each one holds.',
  throws: 'No method may throw, whatever it is sent. To turn a move down, return refuse(reason).',
  shape: 'Return what the GameModule type declares for that method.',
  mutation: 'Leave arguments as they came: copy what has to change, and return the copy.',
  json: 'Use only plain objects, arrays, strings, finite numbers, booleans and null, and compare by value.',
  determinism: 'Draw all chance from Random, read no clock, and keep nothing between calls.',
  turn: 'While the game runs, toMove (or movers) names just the seats with legal moves, and result is null. After it, the reverse.',
  legal: 'List each move once, exactly as parse gives it, and only if apply accepts it.',
  grammar: 'Make facts.actionGrammar a JSON Schema that every legal move satisfies.',
  hint: 'Give each legal move a sentence that says what it would do.',
  refusal: 'Refuse, with a reason, every move that legal does not list. Never replace it with another.',
  resignation: 'The resignation move must be listed in every position, and must end the game.',
  view: "Rename the field: the arena puts an observation's fields beside its own.",
  seed: 'Keep the seed in the state alone: whoever reads it can work out every hidden card.',
  redeal: 'Write redeal(state, viewer, random) to deal again everything that the viewer has not seen.',
  leak: 'Build what a viewer receives only from what it may see. If it may see this, make redeal keep it.',
  'log-leak':
    'Send a secret only to those who may know it, as {text, to}. If they may, show it in their observations too.',
  'version-leak':
    'Every move raises the version and renews the deadline, for all to see. Make the secret choice in one move, or in a fixed number.',
  sealed:
    'Keep a sealed move aside, shown to its own seat alone. When the last is in, resolve them all in seat order.',
  payoffs:
    'Give each seat a payoff, name a winner only if it alone has the highest, and say what they mean in facts.payoffs.',
  'open-moves':
    'Accept only what facts.actionGrammar allows, and make the grammar allow all that you accept.',
  meanings:
    'Read a move only from words that all describe it, spell it as legal does, and open a field only to values that apply takes.',
  speech: "Read a player's words with parseSpeech, and log them only as {speaker, said}.",
  forfeit: 'A seat that forfeits never moves again and does not win. With two seats, the game ends.',
  scene: 'Return a Scene whose clickable shapes have a label, and carry only moves that the viewer can play.',
  ending: 'Add a rule that ends the game however it is played, such as a draw after so many turns.',
  outline:
    'Give each move a short name, and each chapter a title of its own and a line, even if a resignation cuts it short.',
  notation: 'Write some text for any match, even one resigned before its first move.',
  engine: "Correct the game's code. In the arena this would void the match.",
  repeat:
    'Draw all chance from the generator that the game is given, read no clock, and keep nothing in the class or the module.',
  bot: 'A bot returns one of decision.legal; winChances gives a number from 0 to 1 for each of them.',
  judge:
    'Return null, or {loss} with the ids that the judge lists. A mistake needs a better move that can be played.',
  review: 'Critique and deeds must cope with any match, even one resigned before its first move.',
  luck: 'Give a number for each seat: over the chance events, the value after each less the value expected before it.',
} as const;

export type CheckName = keyof typeof ADVICE;

export interface CheckFailure {
  readonly check: CheckName;
  readonly message: string;
  /** What to pass to the game's `start`. Null where the fault lies in no one playout. */
  readonly seed: string | null;
  /** What to pass beside the seed, in a game with a choice of seats or options. */
  readonly setup?: Setup;
  /** The moves from the start to the position at fault. */
  readonly moves: readonly RecordedMove[];
}

export interface CheckCounts {
  playouts: number;
  /** Playouts that ended before `maxMoves`. */
  finished: number;
  /** Those that were checked. */
  positions: number;
  /** Listed moves that were applied. */
  legalMoves: number;
  /** Other inputs that were refused. */
  refusals: number;
  /** Positions compared with a different dealing. */
  redeals: number;
  /** Different choices of seats and options. */
  setups: number;
  /** Sealed steps played again in another order. */
  sealedSteps: number;
  /** Unlisted moves that were accepted. */
  openMoves: number;
  forfeits: number;
  scenes: number;
  /** Games that stubborn or random players were shown to end. */
  endings: number;
}

export const noCounts = (): CheckCounts => ({
  playouts: 0,
  finished: 0,
  positions: 0,
  legalMoves: 0,
  refusals: 0,
  redeals: 0,
  setups: 0,
  sealedSteps: 0,
  openMoves: 0,
  forfeits: 0,
  scenes: 0,
  endings: 0,
});

export interface CheckReport {
  readonly counts: Readonly<CheckCounts>;
  /** The first fault found, or null if the game conforms. */
  readonly failure: CheckFailure | null;
}

/** Stops a playout at its first fault. */
export class Fault extends Error {
  constructor(
    readonly check: CheckName,
    message: string,
  ) {
    super(message);
  }
}

/** `start` is the call that deals, for a game whose author does not write it. */
export function explainFailure(
  { check, message, seed, setup, moves }: CheckFailure,
  start = 'call start',
): string {
  const lines = [`The "${check}" check failed: ${message}`, '', `To fix it: ${ADVICE[check]}`];
  if (seed !== null) {
    lines.push(
      '',
      `To reach the position, ${start}(${JSON.stringify(seed)}${setup ? `, ${JSON.stringify(setup)}` : ''})${moves.length > 0 ? ' and play:' : '.'}`,
      ...moves.map(
        ({ seat, move, forfeit }, index) =>
          `  ${index + 1}. seat ${seat}: ${forfeit ? 'forfeits' : JSON.stringify(move)}`,
      ),
    );
  }
  return lines.join('\n');
}
