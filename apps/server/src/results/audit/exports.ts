import { Injectable } from '@nestjs/common';
import { LIMITS, type requests } from '@parlor/protocol';
import type { FastifyReply } from 'fastify';
import { badRequest } from '../../platform/http/api-error';
import { download } from '../../platform/limits/downloads';
import { RateLimits } from '../../platform/limits/rate-limits';
import { checkFilter, ResultLists } from '../ledger/result-lists';
import { Sequencer } from '../ledger/sequencer';
import { CSV_HEADING, csvOf } from './csv';
import { ExportLines } from './export-lines';

/** The ledger, or one league's part of it, as a download, in constant memory. */
@Injectable()
export class Exports {
  constructor(
    private readonly sequencer: Sequencer,
    private readonly exportLines: ExportLines,
    private readonly resultLists: ResultLists,
    private readonly rateLimits: RateLimits,
  ) {}

  async ndjson({ after, league }: requests.ExportQuery, reply: FastifyReply): Promise<void> {
    const { seq } = await this.sequencer.settledHead();
    if (after > seq)
      throw badRequest(
        `\`after\` is ${after}, but the ledger ends at ${seq}. Send the last \`seq\` you have.`,
      );
    const only = league === undefined ? undefined : await this.exportLines.placesIn?.(league);
    await this.send(
      reply,
      'application/x-ndjson',
      'parlor-ledger.ndjson',
      this.exportLines.between(after, seq, only && [...only.keys()]),
    );
  }

  csv(filter: requests.ResultsFilter, reply: FastifyReply): Promise<void> {
    checkFilter(filter);
    return this.send(reply, 'text/csv', 'parlor-ledger.csv', this.csvPieces(filter));
  }

  private send(
    reply: FastifyReply,
    type: string,
    file: string,
    pieces: AsyncIterator<string>,
  ): Promise<void> {
    reply.header('content-disposition', `attachment; filename="${file}"`);
    return download(reply, this.rateLimits, type, pieces);
  }

  private async *csvPieces(filter: requests.ResultsFilter): AsyncGenerator<string> {
    yield CSV_HEADING;
    const query: requests.ResultsQuery = { ...filter, limit: LIMITS.pageSize };
    do {
      const { results, next } = await this.resultLists.page(query);
      yield csvOf(results);
      query.cursor = next ?? undefined;
    } while (query.cursor);
  }
}
