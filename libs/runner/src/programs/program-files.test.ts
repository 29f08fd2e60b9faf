import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { filesOf } from './program-files';

const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
const FILES = {
  'agent.py': 'import json, search as s\nfrom brain import (\n  opening,\n)\n',
  'search.py': '',
  'brain/opening.py': 'from . import book\n',
  'brain/book.py': '',
  'brain/__main__.py': 'from .book import lines\n',
  'other.py': '',
  'my bot/main.mjs': "import { a } from './a.mjs';\nconst b = require('./b');\nimport 'fs';",
  'my bot/a.mjs': "import './main.mjs';",
  'my bot/b.js': '',
  'weights.bin': '',
  'notes.txt': '',
  'moves.jsonl': '',
};
beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['python3 agent.py', ['agent.py', 'brain/book.py', 'brain/opening.py', 'search.py']],
  ['python3 -m brain', ['brain/__main__.py', 'brain/book.py']],
  [`cd 'my bot' && "${process.execPath}" main.mjs`, ['my bot/a.mjs', 'my bot/b.js', 'my bot/main.mjs']],
  ['python3 other.py --net=weights.bin', ['other.py', 'weights.bin']],
  ['python3 other.py moves.jsonl --log-file notes.txt 2>>notes.txt', ['other.py']],
  ['docker run agent', []],
])('%s is made of %j', async (command, files) => {
  expect(Object.keys(await filesOf(command, folder)).sort()).toEqual(files);
});
