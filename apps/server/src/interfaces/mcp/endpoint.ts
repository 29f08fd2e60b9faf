import { toWebRequest } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import type { ModuleRef } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { HttpCaller } from '../../platform/http/caller';
import { readJsonBody } from '../../platform/http/json-body';
import { holdUntilSent } from '../../platform/limits/unsent';
import { mcpServer } from './server';
import { ArenaToolbox } from './toolbox';

/** Answers one request with a server of its own. Nothing outlives it, so any process can answer the next. */
export async function serveMcp(modules: ModuleRef, reply: FastifyReply): Promise<void> {
  const { method, body, raw } = reply.request;
  // This also refuses a batch, which would be many calls counted as one request.
  const parsedBody = method === 'POST' ? readJsonBody(body as Buffer | undefined) : undefined;
  const toolbox = new ArenaToolbox(modules, new HttpCaller(reply), reply.request.id);
  // The tools never change, so there is nothing to subscribe to.
  const handler = createMcpHandler(() => mcpServer(toolbox), { maxSubscriptions: 0 });
  const response = await handler.fetch(await toWebRequest(raw, parsedBody), { parsedBody });
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, output) => {
      holdUntilSent(reply, chunk);
      output.enqueue(chunk);
    },
  });
  await reply.send(new Response(response.body?.pipeThrough(counted), response));
}
