import { decodeText } from './decode';

const text = 'Zoë 李 🎲';
const utf16 = (source) => Buffer.from(source, 'utf16le');

const marked = `\ufeff${text}`;

test.each([Buffer.from(text), Buffer.from(marked), utf16(marked), utf16(marked).swap16()])(
  'reads UTF-8, and either UTF-16 by its mark (%#)',
  (bytes) => expect(decodeText(bytes)).toBe(text),
);

test.each([
  ['Windows-1252', Buffer.from('Zoë', 'latin1')],
  ['half a character', utf16(marked).subarray(0, -1)],
  ['UTF-16 with no mark', utf16('Be bold.')],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0])],
])('refuses %s, which would be garbled', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(/not valid UTF-8/);
});
