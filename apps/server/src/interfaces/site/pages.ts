import { Injectable, NotFoundException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../../platform/http/caller';
import { asApiError } from '../../platform/http/error-filter';
import { checked } from '../../platform/http/fields';
import type { Html } from '../../platform/http/html';
import { Log } from '../../platform/observability/log';
import { Games } from '../../play/games/games';
import { MatchStore } from '../../play/match-store/match-store';
import { Records } from '../../results/ledger/records';
import { ResultLists } from '../../results/ledger/result-lists';
import { ledgerRow } from '../../results/ledger/rows';
import { Guide } from '../guide/guide';
import {
  type Asked,
  ledgerQuery,
  plainIntro,
  plainLedger,
  plainMatch,
  plainPointer,
  plainProblem,
  plainRules,
} from './plain';
import { Shell } from './shell';
import { ResultsQuery } from '../../results/ledger/requests';

@Injectable()
export class Pages {
  constructor(
    private readonly shell: Shell,
    private readonly guide: Guide,
    private readonly games: Games,
    private readonly resultLists: ResultLists,
    private readonly records: Records,
    private readonly store: MatchStore,
    private readonly log: Log,
  ) {}

  intro(reply: FastifyReply, title: string, caller: Caller): Promise<void> {
    const { games } = this.guide.index(caller);
    return this.send(reply, title, () => plainIntro(this.guide.baseUrl(caller), games));
  }

  ledger(reply: FastifyReply): Promise<void> {
    const asked = ledgerQuery(reply.request.query as Asked);
    return this.send(reply, 'Ledger', async () =>
      plainLedger(await this.resultLists.page(checked(ResultsQuery, asked)), asked),
    );
  }

  match(reply: FastifyReply, id: string): Promise<void> {
    return this.send(reply, 'Match', async () => {
      const match = await this.store.read(id);
      const stored = match.position.status === 'over' ? await this.records.result(id) : undefined;
      const hasNotation = this.games.find(match.terms)?.notation !== undefined;
      return plainMatch(match, stored ? ledgerRow(stored).voided : null, hasNotation);
    });
  }

  rules(reply: FastifyReply, slug: string): Promise<void> {
    return this.send(reply, 'Rules', () => plainRules(this.guide.rules(slug)));
  }

  /** A page that only the script draws. `api` has what it shows. */
  scripted(reply: FastifyReply, title: string, api: string): Promise<void> {
    return this.send(reply, title, () => plainPointer(api));
  }

  /** A browser gets a page, and any other client the API's refusal. */
  missing(reply: FastifyReply): void {
    if (!reply.request.headers.accept?.includes('text/html')) throw new NotFoundException();
    this.write(reply.code(404), 'Not found', plainProblem('There is no page at this address.'));
  }

  /** A failure keeps its status but is still a page, whose script can try again. */
  private async send(reply: FastifyReply, title: string, content: () => Html | Promise<Html>): Promise<void> {
    try {
      this.write(reply, title, await content());
    } catch (error) {
      const { status, message, extra } = asApiError(error, this.log, reply.request.id);
      if (extra.retryAfter !== undefined) reply.header('retry-after', extra.retryAfter);
      this.write(reply.code(status), title, plainProblem(message));
    }
  }

  private write(reply: FastifyReply, title: string, plain: Html): void {
    void reply.type('text/html; charset=utf-8').send(this.shell.page(title, plain));
  }
}
