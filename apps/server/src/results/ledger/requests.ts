import { requests } from '@parlor/protocol';
import { dtoOf } from '../../platform/http/fields';

export class EndingsQuery extends dtoOf(requests.EndingsQuery) {}
export class ResultsFilter extends dtoOf(requests.ResultsFilter) {}
export class ResultsQuery extends dtoOf(requests.ResultsQuery) {}
