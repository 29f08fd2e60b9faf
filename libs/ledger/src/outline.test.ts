import { chess } from '@parlor/chess';
import { decoherence } from '@parlor/decoherence';
import { critiquesOf, defaultSetup, nameMove, outlineOf, playthrough, selfPlay } from '@parlor/game-kit';
import { waggleporch } from '@parlor/waggleporch';
import { werewolf } from '@parlor/werewolf';
import { recordedOutline } from './outline';

function told(game, moves, seed = 'told') {
  const setup = defaultSetup(game.facts);
  const steps = moves ?? [...selfPlay(game, seed, Array(setup.seats).fill(game.bots[0]))];
  const result = game.result(playthrough(game, seed, steps, null).end) ?? {
    winner: null,
    reason: 'resigned',
  };
  const match = playthrough(game, seed, steps, result);
  const links = critiquesOf(game, match, steps).map(({ critique, critiqueLinks }) =>
    critiqueLinks.map(({ start, end, move }) => [critique.slice(start, end), move]),
  );
  return { ...outlineOf(game, match.start, steps, setup.seats), links, steps };
}

const chapterAt = ({ chapters }, move) => chapters.find(({ from, to }) => from <= move && move <= to);

test('chess moves are SAN with their numbers, and a missed mate leads to the move that missed it', () => {
  const moves = 'f3 e5 g4 Nc6 a3 Qh4'
    .split(' ')
    .map((san, at) => ({ seat: at % 2, move: { type: 'move', san } }));
  const { moveNames, links } = told(chess, moves);
  expect(moveNames).toEqual(['1. f3', '1... e5', '2. g4', '2... Nc6', '3. a3', '3... Qh4#']);
  expect(links).toEqual([[], [['2... Qh4#', 4]]]);
});

test('a move of a game that names none is its values', () => {
  expect(nameMove({}, {}, { type: 'drop', col: 3 }, 0)).toBe('drop 3');
});

test("Decoherence's chapters are its turns, and each link leads into the turn that it names", () => {
  const match = told(decoherence);
  expect(match.chapters.map(({ title }) => title)).toEqual(match.chapters.map((_, at) => `Turn ${at + 1}`));
  expect(match.links.flat().length).toBeGreaterThan(4);
  for (const [words, move] of match.links.flat()) {
    const { before, after } = match.steps[move - 1];
    // What befalls a seat as a turn begins comes of the move that ended the turn before.
    expect([before.turn, after.turn]).toContain(Number(words.replace('turn ', '')));
  }
});

test("Werewolf's chapters are its nights and days, and each death is told in its own", () => {
  const match = told(werewolf);
  expect(match.chapters.slice(0, 3).map(({ title }) => title)).toEqual(['Night 1', 'Day 1', 'Night 2']);
  expect(match.chapters.at(-1).line).toMatch(/The (village wins|werewolves win)\.$/);
  const { deaths } = match.steps.at(-1).after;
  expect(deaths).not.toEqual([]);
  for (const { seat, cause } of deaths) {
    const [[words, move]] = match.links[seat];
    const { title, line, to } = chapterAt(match, move);
    expect([title.toLowerCase(), to]).toEqual([words, move]);
    expect(line).toMatch(new RegExp(`^Seat ${seat}, .*, is ${cause}\\.`));
  }
});

test('a chapter does not count the move that was played for a seat that gave up', () => {
  const moves = [{ type: 'cuddle', petId: 'biscuit' }, { type: 'bank' }].map((move) => ({ seat: 0, move }));
  const players = [{ selfReported: { gaveUp: 'no-legal-move' } }];
  expect(recordedOutline(waggleporch, { seed: 'a', moves, players })).toMatchObject({
    chapters: [{ line: expect.stringContaining(' in 1 action,'), to: 2 }],
    moveNames: ['Cuddle Biscuit', null],
  });
});

test("Waggleporch's chapters are its days", () => {
  const moves = [{ type: 'cuddle', petId: 'biscuit' }, { type: 'next-day' }, { type: 'bank' }];
  const { chapters, moveNames, links } = told(
    waggleporch,
    moves.map((move) => ({ seat: 0, move })),
  );
  expect(moveNames).toEqual(['Cuddle Biscuit', 'Start the next day', 'Bank the hearts']);
  expect(chapters.map(({ title, line }) => `${title}: ${line}`)).toEqual([
    'Day 1: Met 0 of 11 requests in 2 actions, for 0 hearts.',
    'Day 2: Met 0 of 15 requests in 1 action, for 0 hearts.',
  ]);
  expect(links).toEqual([
    [
      ['turn 2', 2],
      ['turn 3', 3],
    ],
  ]);
});
