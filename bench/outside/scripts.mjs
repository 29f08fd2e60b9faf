// Moves to try in TextArena's games, which list none. The first that the game takes is played.
const digits = (count, from = 0) => Array.from({ length: count }, (_, place) => place + from);
const grid = (rows, columns, spell) => rows.flatMap((row) => columns.map((column) => spell(row, column)));
const letters = (count) => [...'abcdefgh'].slice(0, count);
const steps = (files, ranks, between = '') =>
  grid(letters(files), ranks, (file, [from, to]) => `[${file}${from}${between}${file}${to}]`);
const pairs = grid(digits(5), digits(5), (row, column) => `[${row} ${column}]`);

/** For games whose own text has too few examples. */
const SCRIPTS = {
  Alquerque: steps(
    5,
    [
      [2, 3],
      [4, 3],
      [1, 2],
      [5, 4],
    ],
    ' ',
  ),
  Bandit: ['[red]', '[blue]', '[green]'],
  Battleship: grid(letters(3), digits(3), (row, column) => `[${row}${column}]`),
  Breakthrough: steps(8, [
    [2, 3],
    [7, 6],
  ]),
  Briscola: ['[play 1]'],
  CharacterConclave: ['I would be glad to help.'],
  Chopsticks: ['[attack 0 0]', '[attack 1 1]', '[attack 0 1]', '[attack 1 0]'],
  ColonelBlotto: ['[A7 B7 C6]', '[A10 B5 C5]'],
  Countdown: ['[0 1 +]'],
  Crosswords: grid(digits(12), digits(12), (row, column) => `[${row} ${column} e]`),
  Cryptarithm: ['[S 9]', '[E 5]', '[N 6]', '[D 7]', '[M 1]', '[O 0]', '[R 8]', '[Y 2]'],
  GermanWhist: digits(13, 1).map((card) => `[play ${card}]`),
  Golf: ['[draw]', '[swap 1 1]'],
  GuessTheNumber: digits(8, 1).map((number) => `[${number}]`),
  IteratedTwoThirdsAverage: ['[30]', '[12]'],
  LightsOut: pairs,
  LinesOfAction: ['[b1b3]', '[b8b6]', '[a2c2]', '[h2f2]', '[a7c7]', '[g1g3]', '[h7f7]', '[g8g6]'],
  LogicPuzzle: (text) => {
    const words = [...new Set(text.slice(text.indexOf('|') - 200).match(/[A-Za-z]{3,}/g))].slice(-20);
    return grid(words, words, (row, column) => `[${row} ${column} X]`);
  },
  Mastermind: ['[1 2 3 4]', '[2 3 4 5]', '[3 4 5 6]', '[6 5 4 3]'],
  MemoryGame: grid(digits(4), digits(3), (row, column) => `[${row} ${column} ${row} ${column + 1}]`),
  Minesweeper: pairs,
  NewRecruit: ['This suits us both. [Propose] CCCCCCCC', '[Reject]'],
  Nim: ['[0 1]', '[1 1]', '[2 1]'],
  PegJump: grid(digits(15, 1), digits(15, 1), (from, to) => `[${from} ${to}]`),
  QuantumTicTacToe: ['[0,1]', '[2,3]', '[4,5]', '[6,7]'],
  SantoriniBaseFixed: ['[N2B3A2A1]', '[W1D3E3E2]', '[W1D3E2E1]', '[N1C2B1C1]'],
  Slitherlink: ['[h 0 0]', '[v 0 0]', '[h 1 1]'],
  SpiteAndMalice: (text) => (text.match(/[A2-9JQK][♠♥♦♣]/g) ?? []).map((card) => `[discard ${card} 0]`),
  Sudoku: grid(digits(9, 1), digits(9, 1), (row, column) => `[${row} ${column} 1]`),
  Taboo: ['It is a thing that you know.', '[apple]'],
  Tak: grid(digits(2), digits(4), (row, column) =>
    [0, 1].map((seat) => `[place () {(${row},${column}): [F${seat}]}]`),
  ).flat(),
  TowerOfHanoi: ['[A C]', '[A B]', '[C B]', '[B A]'],
  TruthAndDeception: ['The first one is true.', '[Fact 1]'],
  TwoDollar: ['I ask for half. [Propose] $1.00', '[Accept]'],
};

/** The script, and then what the game itself puts in square brackets, latest first. */
export function movesToTry(id, seen) {
  const text = seen.join('\n');
  const script = SCRIPTS[id.replace(/-v\d.*/, '')] ?? [];
  const named = (text.match(/\[[^[\]\n]{1,40}\]/g) ?? []).reverse();
  return [...new Set([...(typeof script === 'function' ? script(text) : script), ...named])];
}
