import { requests } from '@parlor/protocol';
import { dtoOf } from '../../platform/http/fields';

export class DuelBody extends dtoOf(requests.DuelBody) {}
export class DuelJoinBody extends dtoOf(requests.DuelJoinBody) {}
export class DuelListQuery extends dtoOf(requests.DuelListQuery) {}
