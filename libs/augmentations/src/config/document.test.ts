import fc from 'fast-check';
import { describeDiagnostic } from '../diagnostic';
import { loadDeeds } from './deeds';
import { loadConfig } from './load';

const config = {
  leaderboards: [
    { stableID: 'game-kite:a', displayName: 'Café “best” 🪁', deedID: 'points', formatString: '%@' },
  ],
};
const text = JSON.stringify(config, null, 2);
const utf16 = (source) => Buffer.from(source, 'utf16le');

test.each(
  Object.entries({
    object: config,
    bytes: Buffer.from(text),
    'an ArrayBuffer': new TextEncoder().encode(text).buffer,
    'a BOM in bytes': Buffer.from(`\ufeff${text}`),
    'a BOM in text': `\ufeff${text}`,
    CRLF: text.replaceAll('\n', '\r\n'),
    CR: `// note\n${text}`.replaceAll('\n', '\r'),
    'UTF-16LE': utf16(`\ufeff${text}`),
    'UTF-16BE': utf16(`\ufeff${text}`).swap16(),
    comments: `/* “a” */ ${text.replace('[', '[ // b')} // c`,
    'trailing commas': text.replace(/(["}\]])\n/g, '$1,\n'),
    'a wrapper': { augmentations: config, explanation: 'Why.' },
    'root notes': { ...config, $schema: 'schema.json', explanation: 'Why.' },
    'front matter': `---\r\n{"title": 1, "augmentations": ${text}}\r\n---\r\nbody {`,
    'bare front matter': `---\n${text}\n---`,
    'a code fence': `\`\`\`jsonc\n${text}\n\`\`\`\n`,
  }),
)('reads %s', (_, input) => {
  const loaded = loadConfig(input);
  expect(loaded.config).toEqual(config);
  expect(loaded.warnings).toEqual([]);
});

test('keeps the explanation, and leaves its input alone', () => {
  const input = Object.freeze({ explanation: 'Why.' });
  expect(loadConfig(input).explanation).toBe('Why.');
  expect(loadConfig({ augmentations: {}, explanation: 'Why.' }).explanation).toBe('Why.');
});

const cycle = {};
cycle.self = cycle;

test.each([
  ['curly quotes', '{\r\n  “leaderboards”: []}', /^line 2, column 3: .*curly quote/],
  ['a closing curly quote', '{"explanation": "a”\n}', /column 17, explanation: .*curly quote/],
  ['single quotes', "{'a': 1}", /column 2: .*single quotes/],
  ['a bare key', '{leaderboards: []}', /"leaderboards" is not JSON.*double quotes/],
  ['a non-breaking space', '{\u00a0"a": 1}', /column 2: .*non-breaking space/],
  ['a # comment', '# note\n{}', /Use \/\//],
  ['a missing comma', '{"a": 1\n "b": 2}', /^line 2, column 2.*comma is missing/],
  ['a cut-off file', '{"leaderboards": [{', /leaderboards\[0\]: .*cut short/],
  ['lost line breaks', '{"a": 1, // note "b": 2}', /comment hides the end/],
  ['an empty file', Buffer.alloc(0), /no JSON here/],
  ['two documents', '{} {}', /column 4.*more after the end/],
  ['open front matter', '---\n{}', /front matter is never closed/],
  [
    'a fault in front matter',
    '---\n{"augmentations": 5}\n---',
    /^line 2, column 19, augmentations: .*an object/,
  ],
  ['Windows-1252', Buffer.from('{"explanation":\n"café"}', 'latin1'), /^The file .*Windows-1252/],
  ['UTF-16 with no BOM', utf16('{}'), /^The file .*byte-order mark/],
  ['an escaped NUL', '{"explanation": "\\u0000"}', /explanation: .*NUL/],
  ['a lone surrogate', { forceGameSettings: { '\ud800': 1 } }, /^forceGameSettings: .*surrogate/],
  ['a duplicate key', '{"leaderboards": [],\n"leaderboards": []}', /^line 2, column 1.*duplicate/],
  ['__proto__', JSON.parse('{"forceGameSettings": {"__proto__": {}}}'), /__proto__" cannot be a key/],
  ['an endless number', '{"a": 1e999}', /too large/],
  ['deep nesting', '['.repeat(100_000), /column 33: .*32 deep/],
  ['a cycle', cycle, /not plain JSON/],
  ['nothing', undefined, /must be an object/],
  ['a huge file', `"${'é'.repeat(140_000)}"`, /262144 bytes/],
  ['a section beside the wrapper', { augmentations: {}, leaderboards: [] }, /^leaderboards: .*outside/],
])('names the cause of %s', (_, input, expected) => {
  expect(loadConfig(input).errors.map(describeDiagnostic)).toEqual([expect.stringMatching(expected)]);
});

test('a damaged file loads or is refused with a place, and never throws', () => {
  const damage = fc.tuple(fc.nat(text.length), fc.nat(9), fc.oneof(fc.string(), fc.json({ maxDepth: 1 })));
  for (const [at, cut, added] of fc.sample(damage, { seed: 4, numRuns: 300 })) {
    const { ok, errors } = loadConfig(text.slice(0, at) + added + text.slice(at + cut));
    expect(ok || errors.every(({ line, column, fix }) => line > 0 && column > 0 && fix !== '')).toBe(true);
  }
});

test('deeds are read as a list or as a table', () => {
  expect(loadDeeds('{"points": 3, "won": true}').deeds).toEqual([
    { id: 'points', value: 3 },
    { id: 'won', value: true },
  ]);
  expect(loadDeeds([{ id: 'a' }]).deeds).toEqual([{ id: 'a', value: null }]);
  expect(loadDeeds([{ id: 'a', value: Array(3000).fill(0), persit: true }]).errors).toMatchObject([
    { path: '[0].value' },
    { path: '[0].persit', fix: 'Did you mean "persist"?' },
  ]);
});
