import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../../apps/server/test/support/arena';
import { keyringOf } from './env-file';
import { withoutSecrets } from './keys';

function keyring(text, inherited = {}, encoding = 'utf8') {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), text, encoding);
  return keyringOf(folder, inherited, ['MINE']);
}

test.each([
  ['plainly', 'MINE=a-long-key\n'],
  ['for a shell', '# Keys\nexport MINE="a-long-key" # mine'],
  ['with stray spaces', 'A=b\n  \n  # Keys\r  MINE=a-long-key '],
  ['by Notepad', '\ufeffMINE = a-long-key\r\n\r\n'],
  ['by PowerShell', '\ufeffMINE=a-long-key\r\n', 'utf16le'],
])('a .env written %s gives its key', (_how, text, encoding = 'utf8') => {
  expect(keyring(text, {}, encoding).environment).toEqual({ MINE: 'a-long-key' });
});

test('only keys and addresses are taken, the environment wins, and no key reaches a program or a report', () => {
  const inherited = { PATH: '/usr/local/bin', MINE: 'from-the-shell', OTHER_API_KEY: '' };
  const { environment, keyVariables, secrets } = keyring(
    'MINE=from-the-file\nOTHER_API_KEY=another-key\nOPENAI_BASE_URL=http://h\nDATABASE_URL=x\nPREFIX=/usr/local',
    inherited,
  );
  expect(environment).toEqual({ ...inherited, OTHER_API_KEY: 'another-key', OPENAI_BASE_URL: 'http://h' });
  expect(withoutSecrets(environment, keyVariables)).toEqual({
    PATH: inherited.PATH,
    OPENAI_BASE_URL: 'http://h',
  });
  expect(new Set(secrets)).toEqual(new Set(['from-the-shell', 'from-the-file', 'another-key']));
});

test('a folder called .env is passed over', () => {
  const folder = tempFolder();
  mkdirSync(join(folder, '.env'));
  expect(keyringOf(folder, {}, []).environment).toEqual({});
});

test('a file that is not UTF-8 is named', () => {
  expect(() => keyring('# Clé\nMINE=a', {}, 'latin1')).toThrow(/\.env is not valid UTF-8/);
});
