// A file of gzip members is one gzip file to any reader. Each of these has its own length in an extra field, as in
// BGZF, so that it can be found, and known to be whole, without unpacking those before it.
import { fstatSync, readSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { WriteFailure } from './files';

/** RFC 1952's header with FEXTRA, up to the four bytes of a field `PL`. */
const OPENING = Buffer.from('1f8b08040000000000ff' + '0800' + '504c0400', 'hex');
const HEADER_BYTES = OPENING.length + 4;
const PLAIN_HEADER_BYTES = 10;

export type Span = readonly [start: number, end: number];

export const isGzipped = (file: string): boolean => file.endsWith('.gz');

export function frameOf(text: string): Buffer {
  const frame = Buffer.concat([OPENING, Buffer.alloc(4), gzipSync(text).subarray(PLAIN_HEADER_BYTES)]);
  frame.writeUInt32LE(frame.length, OPENING.length);
  return frame;
}

/** Where each whole frame is. A kill can leave part of one at the end, and a loss of power zeros. */
export function* framesIn(file: string, descriptor: number): Generator<Span> {
  const [header, { size }] = [Buffer.alloc(HEADER_BYTES), fstatSync(descriptor)];
  for (let start = 0; readSync(descriptor, header, 0, HEADER_BYTES, start) === HEADER_BYTES;) {
    if (header.every((byte) => byte === 0)) return;
    const end = start + header.readUInt32LE(OPENING.length);
    if (!header.subarray(0, OPENING.length).equals(OPENING) || end <= start)
      throw new WriteFailure(
        `${file} has been changed by another program. Unpack it with gunzip, and run this again.`,
      );
    if (end > size) return;
    yield [start, end];
    start = end;
  }
}
