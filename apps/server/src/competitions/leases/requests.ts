import { requests } from '@parlor/protocol';
import { dtoOf } from '../../platform/http/fields';

export class LeaseBody extends dtoOf(requests.LeaseBody) {}
