import { delimiter, resolve } from 'node:path';
import { isOutsideSpec, resolveSpec, slugOfSpec, splitSpecs } from './spec';

test.each([
  ['openspiel:kuhn_poker', 'openspiel-kuhn-poker'],
  ['OpenSpiel:go(board_size = 9, komi=-1)@go.md', 'openspiel-go-board-size-9-komi-minus-1'],
  ['textarena:TicTacToe-v0', 'textarena-tictactoe-v0'],
  ['games/River_Crossing.py', 'river-crossing'],
])('%s is the outside game %s', (spec, slug) => {
  expect([isOutsideSpec(spec), slugOfSpec(spec)]).toEqual([true, slug]);
});

test('a list is parted, but not within a spec', () => {
  const specs = ['./a.mjs', 'openspiel:misere(game=go(board_size=9,komi=1))@go.md', 'textarena:all', 'b.py'];
  for (const between of [',', ' , ', delimiter]) expect(splitSpecs(specs.join(between))).toEqual(specs);
});

test('only paths are resolved', () => {
  expect(['a', 'openspiel:go@go.md', 'textarena:Nim-v0'].map((spec) => resolveSpec(spec, 'lab'))).toEqual([
    resolve('lab/a'),
    `openspiel:go@${resolve('lab/go.md')}`,
    'textarena:Nim-v0',
  ]);
});
