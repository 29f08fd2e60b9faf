import { Verifier } from '@parlor/ledger';
import { EXIT, Failure } from '@parlor/runner';
import { loadGames } from '../options';
import { print, Progress } from '../output';
import { wantedHead } from './head';
import { counted } from '../output';
import { reportOf } from './report';
import { isUrl, linesOf } from '../results/source';

export interface VerifyOptions {
  readonly head?: string | true;
  readonly game?: string[];
  readonly json?: boolean;
}

export async function verify(source: string, options: VerifyOptions): Promise<void> {
  const games = await loadGames(options.game);
  const wanted = await wantedHead(source, options.head);
  const verifier = new Verifier((terms) => games.find(terms), wanted);
  const progress = new Progress();
  let lines = 0;
  try {
    for await (const { text, number } of linesOf(source)) {
      verifier.read(text, number);
      progress.show(
        `Checked ${counted(++lines, 'line')}${wanted?.seq ? ` of ${wanted.seq.toLocaleString('en')}` : ''}`,
      );
    }
  } finally {
    progress.clear();
  }
  // A failed download leaves just such a file.
  if (lines === 0 && !wanted && !isUrl(source)) {
    throw new Failure(
      `${source} is empty, so nothing was checked. Use --head to show that the ledger is too.`,
    );
  }
  const verdict = verifier.finish();
  print(options, verdict, () => reportOf(verdict));
  if (!verdict.ok) process.exitCode = EXIT.failed;
}
