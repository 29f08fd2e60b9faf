// Bytes as text, for every file and body that Parlor reads: UTF-8, unless a byte-order mark says UTF-16.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Its message lacks a subject, which the caller knows. */
export class EncodingError extends Error {
  constructor() {
    super('is not valid UTF-8 text, nor UTF-16 with a byte-order mark: its encoding may be Windows-1252');
  }
}

/** Decodes, piece by piece, the text that begins with `start`. Call it with nothing at the end. */
export function decoderFor(start: Uint8Array): (bytes?: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  return (bytes, stream = bytes !== undefined) => {
    try {
      const text = decoder.decode(bytes, { stream });
      // No text holds a NUL, but UTF-32 and unmarked UTF-16 would decode to some.
      if (!text.includes('\0')) return text;
    } catch {
      // Refused below.
    }
    throw new EncodingError();
  };
}

export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes)(bytes, false);
