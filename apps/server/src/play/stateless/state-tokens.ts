import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { type Assist, LIMITS } from '@parlor/protocol';
import { Arena } from '../../platform/arena/arena';
import { ApiError, badRequest } from '../../platform/http/api-error';

const CIPHER = 'aes-256-gcm';
const FORMAT = 1;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const HEAD_BYTES = 1 + NONCE_BYTES;
/** Leaves room for the action in the request that brings it back. */
const MOST_LENGTH = LIMITS.bodyBytes - 16 * 1024;
/** A state is a few kilobytes, and zlib's default tables take longer to set up than it takes to squeeze. */
const SMALL = { windowBits: 12, memLevel: 4, chunkSize: 4096 };

/** All that a stateless game is between two calls. */
export interface StatelessGame {
  readonly rules: string;
  readonly seed: string;
  /** Only if it is not the game's usual number. */
  readonly seats?: number;
  /** The caller's, if it is not 0. */
  readonly seat?: number;
  /** Each only if it was asked for. */
  readonly bot?: string;
  readonly assist?: Assist;
  readonly moves: number;
  readonly state: unknown;
}

/** Encrypts a game, so that its holder can neither read the hidden cards nor edit the score. */
@Injectable()
export class StateTokens {
  private readonly key: Buffer;

  constructor(arena: Arena) {
    this.key = arena.derive('stateless');
  }

  /** Compressed first, since a model may have to copy the token. */
  encrypt(slug: string, carried: StatelessGame): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(slug));
    const body = cipher.update(deflateRawSync(JSON.stringify(carried), SMALL));
    const token = Buffer.concat([
      Buffer.of(FORMAT),
      nonce,
      body,
      cipher.final(),
      cipher.getAuthTag(),
    ]).toString('base64url');
    if (token.length <= MOST_LENGTH) return token;
    throw new ApiError(
      'too-large',
      'This game has grown too large for a token. Take a seat, or use `parlor env`.',
    );
  }

  decrypt(slug: string, token: string): StatelessGame {
    const bytes = Buffer.from(token, 'base64url');
    try {
      // Decoding skips stray characters and spare bits, so a damaged token could otherwise pass.
      if (bytes[0] !== FORMAT || bytes.toString('base64url') !== token.trim()) throw new RangeError();
      const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(1, HEAD_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(Buffer.from(slug)).setAuthTag(bytes.subarray(-TAG_BYTES));
      const body = Buffer.concat([decipher.update(bytes.subarray(HEAD_BYTES, -TAG_BYTES)), decipher.final()]);
      return JSON.parse(inflateRawSync(body, SMALL).toString()) as StatelessGame;
    } catch {
      throw badRequest(
        `\`stateToken\` is damaged, or is of another game or server. Send it exactly as given, or start again at /api/games/${slug}/init.`,
      );
    }
  }
}
