import type { Fault, Verdict } from '@parlor/ledger';
import { counted } from '../output';

function faultLine({ line, game, problem }: Fault): string {
  const where = [line === null ? '' : `line ${line}`, game === null ? '' : `game ${game}`].filter(Boolean);
  // A hostile file must not be able to print a line of its own.
  return [where.join(', '), problem].filter(Boolean).join(': ').replaceAll('\n', ' ');
}

function* unchecked(verdict: Verdict): Generator<string> {
  const { sealed, notLoaded, engineFailed, withoutDeal, skipped, head, reached } = verdict;
  if (sealed > 0)
    yield `the play of ${counted(sealed, 'sealed game')}. Export again once their deals are spent.`;
  for (const [game, count] of Object.entries(notLoaded)) {
    yield `the moves and results of ${counted(count, 'game')} of ${game.replaceAll('\n', ' ')}. Load it with --game.`;
  }
  for (const [why, count] of Object.entries(engineFailed))
    yield `the moves and results of ${counted(count, 'game')} of ${why.replaceAll('\n', ' ')}`;
  if (withoutDeal > 0) yield `\`deal\` in ${counted(withoutDeal, 'game')}, where it is null.`;
  if (head === null) yield 'the chain, since this is one record and not an export.';
  else if (skipped > 0)
    yield `whether the arena's ledger has these entries, and no other of their league: ${skipped.toLocaleString('en')} of its entries are skipped, which breaks the chain. Use --ledger.`;
  else if (reached === null) yield 'whether the tail was cut or the whole chain rewritten. Use --head.';
  else if (reached < head.seq) yield `whether the entries after ${reached}, the head's, are the arena's.`;
}

export function reportOf(verdict: Verdict, hasLedger = false): string {
  const { ok, games, replayed, voids, redactions, head, reached, faults, faultCount } = verdict;
  if (!ok) {
    const more = faultCount > faults.length ? [`... and ${faultCount - faults.length} more.`] : [];
    const total = `FAILED: ${counted(faultCount, 'fault')} in ${counted(games, 'game')}.`;
    return [...faults.map(faultLine), ...more, total].join('\n');
  }
  const amended = `${counted(voids, 'void')}, ${counted(redactions, 'redaction')}`;
  return [
    `OK: ${counted(games, 'game')}, ${replayed.toLocaleString('en')} replayed; ${amended}.`,
    ...(hasLedger ? ['The ledger has these entries, and no other of their league.'] : []),
    ...(head ? [`The chain ends at entry ${head.seq} with ${head.hash}.`] : []),
    ...(reached === null ? [] : [`It holds the head, at entry ${reached}.`]),
    ...[...unchecked(verdict)].map((what) => `Not checked: ${what}`),
  ].join('\n');
}
