import { ELO } from '@parlor/ratings';
import type { Gate, Report } from './report';

export function gateOf({ lead }: Pick<Report, 'lead'>, required: number): Gate {
  const { low = null, unit = ELO } = lead ?? {};
  return { required, low, unit, passed: low !== null && low > required };
}
