import { converse } from './conversation';
import { commandLine } from '../output';
import { howToApply, howToRebuild } from './remote';

const board = (name, more = {}) => ({
  stableID: `game-kites:${name}`,
  displayName: name,
  deedID: 'time',
  formatString: '[time]',
  ...more,
});
const current = { leaderboards: [board('old')] };
const wanted = { leaderboards: [board('old'), board('new')] };
const answer = (augmentations) => JSON.stringify({ augmentations, explanation: 'Done.' });

async function talk(answers, repairs = 3) {
  const asked = [];
  const ask = async (messages) => {
    asked.push(messages.at(-1).content);
    return { text: answers[Math.min(asked.length, answers.length) - 1], truncated: false };
  };
  const brief = {
    slug: 'kites',
    place: 'game',
    deeds: { time: 'Seconds.' },
    current,
    request: 'add one',
  } as const;
  return { drafted: await converse(brief, ask, repairs, () => undefined).catch((error) => error), asked };
}

test.each([
  ['prose', `Sure! ${answer(wanted)} Enjoy.`],
  ['a fence among prose', `Use {braces}:\r\n\`\`\`jsonc\r\n${answer(wanted)}\r\n\`\`\`\r\nDone {}.`],
  ['thinking', `<think>Perhaps {"a": 1}</think>${answer(wanted)}`],
  ['the explanation at its root', JSON.stringify({ ...wanted, explanation: 'Done.' })],
])('an answer with %s is read', async (_, text) => {
  expect((await talk([text], 0)).drafted).toEqual({
    augmentations: wanted,
    explanation: 'Done.',
    doubts: [],
  });
});

test('repairs are bounded', async () => {
  const { drafted, asked } = await talk(['I cannot.'], 2);
  expect(asked).toHaveLength(3);
  expect(drafted.message).toContain('no config that loads');
});

test('an answer that has only the change is sent back', async () => {
  const { drafted, asked } = await talk([answer({ leaderboards: [board('new')] }), answer(wanted)]);
  expect(asked[1]).toContain('It drops leaderboards "game-kites:old"');
  expect(drafted).toMatchObject({ augmentations: wanted, doubts: [] });
});

test('a doubt goes back once, and is kept if the model insists', async () => {
  const { drafted, asked } = await talk([answer({ leaderboards: [board('old', { deedID: 'gusts' })] })]);
  expect(asked).toHaveLength(2);
  expect(drafted.doubts).toEqual([expect.stringContaining('no deed "gusts"')]);
});

test('the advice after a draft names the same config and arena', () => {
  const url = 'https://parlor.example';
  expect(
    [
      howToApply('kites', 'out.jsonc', {}),
      howToApply('kites', 'my draft.jsonc', { variant: 'quick', url }),
      howToApply('kites', 'out.jsonc', { day: 'today' }),
      howToRebuild({ variant: 'quick', url }),
    ].map((line) => line.replace(commandLine([]), 'parlor')),
  ).toEqual([
    'parlor augment apply kites out.jsonc',
    `parlor augment apply kites 'my draft.jsonc' --variant quick --url ${url}`,
    'parlor augment apply kites out.jsonc --day today',
    `parlor augment rebuild --url ${url}`,
  ]);
});
