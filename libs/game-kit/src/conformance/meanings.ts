import type { Seat, WrittenMove } from '../game';
import { keyOf } from '../move-key';
import { textOf } from '../meanings';
import { applyInput } from '../replay';
import { checkJson, show } from './json';
import { Fault } from './report';
import type { Trial } from './trial';

const NO_MOVES: readonly WrittenMove[] = ['', 'zq nothing', {}, { type: null, zq: [{}] }];

function checkMeanings({ game }: Trial, state: unknown, seat: Seat, move: object, legal: object[]): void {
  if (!game.moveMeanings) return;
  const observation = game.observe(state, seat);
  const words = textOf({ ...move });
  for (const listed of [legal, []]) {
    for (const written of [{ ...move }, words, `not ${words}`, ...NO_MOVES]) {
      const meanings = game.moveMeanings(written, observation, listed);
      checkJson(meanings, 'meanings');
      const [only] = meanings;
      const unparsed = meanings.find((meaning) => !game.parse(meaning).ok);
      if (unparsed)
        throw new Fault('meanings', `${show(written)} is read as ${show(unparsed)}, which parse refuses.`);
      if (!only || meanings.length > 1) continue;
      const isItsOwn = written === words || keyOf(written) === keyOf(move);
      if (!isItsOwn || keyOf(only) !== keyOf(move))
        throw new Fault('meanings', `${show(written)} is read as ${show(only)}.`);
    }
  }
}

function checkOpenFields({ game }: Trial, state: unknown, seat: Seat, move: object): void {
  const fields = game.openFields?.(game.observe(state, seat), move) ?? {};
  checkJson(fields, 'openFields');
  for (const [field, schema] of Object.entries(fields)) {
    const { minimum, maximum, maxLength } = schema;
    const longest = typeof maxLength === 'number' ? 'a'.repeat(maxLength) : undefined;
    for (const value of [minimum, maximum, longest].filter((bound) => bound !== undefined)) {
      const made = applyInput(game, state, seat, { ...move, [field]: value });
      if (!made.ok)
        throw new Fault('meanings', `openFields allows a "${field}" that is refused: ${made.reason}`);
    }
  }
}

/** Tries one listed move in the game's own reading, with and without the list, and at the bounds of its open fields. */
export function checkReading(trial: Trial, state: unknown, seat: Seat, legal: object[]): void {
  // Not drawn from the trial's chance, so that the same games are played with and without these parts.
  const move = legal[trial.moves.length % legal.length];
  if (!move) return;
  checkMeanings(trial, state, seat, move, legal);
  checkOpenFields(trial, state, seat, move);
}
