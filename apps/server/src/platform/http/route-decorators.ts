import { applyDecorators, Header, HttpCode } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { z } from 'zod';

/** The reply schemas of all routes. OpenAPI refers to them by place, and converts them only when it is asked for. */
export const REPLY_SCHEMAS: z.ZodType[] = [];
export const REPLY_REF = 'reply:';

/** Says what a JSON route does and returns. Every success is HTTP 200. */
export function JsonRoute(schema: z.ZodType, summary: string): MethodDecorator {
  const $ref = `${REPLY_REF}${REPLY_SCHEMAS.push(schema) - 1}`;
  return applyDecorators(
    HttpCode(200),
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'Done.', schema: { $ref } }),
  );
}

export function TextRoute(mediaType: string, summary: string): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    Header('content-type', `${mediaType}; charset=utf-8`),
    ApiOperation({ summary }),
    ApiResponse({
      status: 200,
      description: 'Done.',
      content: { [mediaType]: { schema: { type: 'string' } } },
    }),
  );
}
