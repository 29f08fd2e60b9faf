import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../../../../apps/server/test/support/api';
import { tempFolder } from '../../../../apps/server/test/support/arena';
import { program } from '../../../../apps/cli/test/support/contest';
import { programPlayer } from './program';

const view = { game: 'g', legal: [{ type: 'end' }] };
const { signal } = new AbortController();
const report = () => undefined;
const start = async (command, timeoutSeconds = 60) =>
  (
    await programPlayer({ command, environment: process.env, timeoutSeconds }).prepare({ rules: 'Be kind.' })
  )();

test.concurrent('a program gets the rules once and each refusal, and is ended if it lingers', async () => {
  const chooser = await start(program('echo'));
  const heard = async (refusal?) => JSON.parse((await chooser.answer(view, refusal, signal, report)).note);
  const { pid, ...first } = await heard();
  expect(first).toEqual({ refusal: null, rules: 'Be kind.' });
  expect(await heard('No.')).toEqual({ refusal: 'No.', pid });
  await chooser.close();
  await eventually(() => expect(() => process.kill(pid, 0)).toThrow());
});

test.concurrent.each([
  [program('crash'), 60, /exited with code 7 without answering/],
  ['no-such-program 2>/dev/null', 60, /exited with code 127/],
  [program('hang'), 0.2, /no answer in 0.2 s.*flush/],
  [program('junk'), 60, /without answering.*last printed "thinking\.\.\.", which is no answer/],
  [program('malformed'), 60, /printed .*e4.*must print one line/],
  [program('twice'), 60, /unasked/],
])('%s gets a clear message', async (command, seconds, message) => {
  const chooser = await start(command, seconds);
  const twoMoves = chooser
    .answer(view, undefined, signal, report)
    .then(() => chooser.answer(view, undefined, signal, report));
  await expect(twoMoves.finally(() => chooser.close())).rejects.toThrow(message);
});

test.each([
  ['chatty', '[node, not an answer] {"lr": 1}\n'],
  ['flood', `[node, not an answer] ${'x'.repeat(10_000)}\n`],
])('what a %s program prints beside its answers goes to stderr', async (mode, passedOn) => {
  const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const chooser = await start(program(mode));
  try {
    for (let moves = 0; moves < 2; moves++)
      expect(await chooser.answer(view, undefined, signal, report)).toEqual({ move: view.legal[0] });
    expect(stderr.mock.calls.map(([text]) => String(text).replace(/^.*?\[[\w.]+,/, '[node,'))).toContain(
      passedOn,
    );
  } finally {
    stderr.mockRestore();
    await chooser.close();
  }
});

test.concurrent('a program that asks to stay alive hears each result, and gets the next rules', async () => {
  const player = programPlayer({ command: program('stay'), environment: process.env, timeoutSeconds: 60 });
  const newChooser = await player.prepare({ rules: 'Be kind.' });
  const [heard, calls] = [[], []];
  for (const winner of [0, 1]) {
    const chooser = newChooser();
    heard.push(JSON.parse((await chooser.answer(view, undefined, signal, (call) => calls.push(call))).note));
    await chooser.close({ ...view, result: { winner } });
  }
  await player.close();
  const { pid } = heard[0];
  expect(heard).toEqual([
    { pid, rules: 'Be kind.', results: [] },
    { pid, rules: 'Be kind.', results: [{ winner: 0 }] },
  ]);
  expect(calls[0]).toMatchObject({
    request: { view },
    usage: { inputTokens: 5, outputTokens: 0, cost: 0.5 },
  });
  await eventually(() => expect(() => process.kill(pid, 0)).toThrow());
});

test.concurrent.each([
  [{}, 1],
  [{ wantResult: true }, 2],
])('a program that answers with %j reads %i lines', async (wish, count) => {
  const file = join(tempFolder(), 'heard');
  const chooser = await start(
    `echo '${JSON.stringify({ move: {}, ...wish })}' >${file}.a; tee ${file} | { read l; cat ${file}.a; cat >/dev/null; }`,
  );
  await chooser.answer(view, undefined, signal, report);
  await chooser.close({ ...view, result: { winner: 0 } });
  expect(readFileSync(file, 'utf8').trim().split('\n')).toHaveLength(count);
});
