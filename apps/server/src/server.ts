import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import compress from '@fastify/compress';
import type { NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { appModule, type Opened, type Overrides } from './app.module';
import { OpenApi } from './interfaces/guide/open-api';
import { RequestHooks } from './interfaces/request-hooks';
import { SocketAdapter } from './interfaces/socket/socket-adapter';
import { SocketServer } from './interfaces/socket/socket-server';
import { Arena } from './platform/arena/arena';
import { Clock } from './platform/arena/clock';
import { Database } from './platform/database/database';
import { createAdapter } from './platform/http/adapter';
import { ErrorFilter } from './platform/http/error-filter';
import { InputPipe } from './platform/http/input-pipe';
import { Jobs } from './platform/jobs/jobs';
import { RedisConnections } from './platform/jobs/redis-connections';
import { Log } from './platform/observability/log';
import { Shutdown } from './platform/scheduling/shutdown';
import type { Settings } from './platform/settings/settings';
import { StartupError } from './platform/settings/startup-error';
import { Games } from './play/games/games';

const BACKLOG = 4096;
const DRAIN_MS = 5000;
const REAP_MS = 20;

export interface Running {
  readonly url: string;
  readonly app: NestFastifyApplication;
  /** Answers the requests in hand, lets jobs finish their batch, and closes the database. */
  close(): Promise<void>;
}

async function createApp(opened: Opened, overrides: Overrides): Promise<NestFastifyApplication> {
  const [settings, log] = opened;
  const adapter = createAdapter(settings);
  const options: NestApplicationOptions = { logger: false, bodyParser: false, abortOnError: false };
  const app = await NestFactory.create<NestFastifyApplication>(
    appModule(opened, overrides),
    adapter,
    options,
  );
  await app.register(compress, { global: false, globalDecompression: false });
  app.get(RequestHooks).install(adapter.getInstance());
  app.useWebSocketAdapter(app.get(SocketAdapter));
  app.get(OpenApi).describe(app);
  return app.useGlobalPipes(new InputPipe()).useGlobalFilters(new ErrorFilter(log));
}

async function listen(app: NestFastifyApplication, { port, host }: Settings): Promise<string> {
  await app.init();
  app.get(Clock).beginServing();
  try {
    await app.listen({ port, host, backlog: BACKLOG });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const fix =
      code === 'EADDRINUSE' ? 'Another program has that port: set PORT to a free one' : 'Check HOST and PORT';
    throw new StartupError(`Cannot listen on ${host}, port ${port} (${String(code)}). ${fix}.`);
  }
  const { address, family, port: given } = app.getHttpServer().address() as AddressInfo;
  const shown = ['0.0.0.0', '::'].includes(address)
    ? 'localhost'
    : family === 'IPv6'
      ? `[${address}]`
      : address;
  return `http://${shown}:${given}`;
}

async function drain(app: NestFastifyApplication): Promise<void> {
  const [shutdown, jobs, redis] = [app.get(Shutdown), app.get(Jobs), app.get(RedisConnections)];
  const [http, sockets] = [app.getHttpServer(), app.get(SocketServer)];
  shutdown.begin();
  // A kept-alive connection is closed once its request is answered, and a stalled one in the end.
  const reaper = setInterval(() => http.closeIdleConnections(), REAP_MS);
  const limit = setTimeout(() => {
    http.closeAllConnections();
    sockets.terminateAll();
  }, DRAIN_MS);
  await app.close();
  clearInterval(reaper);
  clearTimeout(limit);
  await shutdown.drained();
  await jobs.close();
  redis.close();
}

export async function startServer(settings: Settings, overrides: Overrides): Promise<Running> {
  const log = new Log(settings);
  for (const warning of settings.warnings) log.write.warn(warning);
  const games = await Games.load(settings.games);
  const database = await Database.open(settings);
  let app: NestFastifyApplication | undefined;
  const close = async (): Promise<void> => {
    if (app) await drain(app);
    await database.close();
  };
  try {
    app = await createApp([settings, log, games, database, await Arena.open(database, settings)], overrides);
    return { url: await listen(app, settings), app, close };
  } catch (error) {
    await close();
    throw error;
  }
}
