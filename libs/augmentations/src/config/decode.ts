import { decodeText, type EncodingError } from '@parlor/game-kit';
import { Unreadable } from '../diagnostic';
import { LIMITS } from '../limits';

/** The text of a file, without its byte-order mark. */
export function decode(input: Uint8Array | string): string {
  if (Buffer.byteLength(input) > LIMITS.bytes) {
    throw new Unreadable(`The file is over ${LIMITS.bytes} bytes.`, 'Remove what it does not need.');
  }
  if (typeof input === 'string') return input.replace(/^\ufeff/, '');
  try {
    return decodeText(input);
  } catch (error) {
    throw new Unreadable(`The file ${(error as EncodingError).message}.`, 'Save the file as UTF-8.');
  }
}
