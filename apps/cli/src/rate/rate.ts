import { quote, SCALE_ANCHOR } from '@parlor/game-kit';
import type { Ladder } from '@parlor/protocol';
import { gateText } from '@parlor/ratings';
import {
  EXIT,
  Failure,
  keyringOf,
  misuse,
  splitPlayer,
  tell,
  UCI_SLUG,
  untilInterrupted,
} from '@parlor/runner';
import { exitCodeOf, requiredIn } from '../competition/gate';
import { PlayerEntry } from '../competition/schema';
import { loadGames } from '../options';
import { print } from '../output';
import { keyVariablesIn, optionsFrom, playersOf } from '../player-flags';
import { Checkpoints } from './checkpoints';
import { engineRungs } from './engines';
import type { RateFlags } from './flags';
import { place, type RatedReport } from './place';
import { type EngineRung, gamesToRate, ladderOf, type ScaledGame } from './scales';
import { ratingJson, ratingText } from './wording';

function entryOf(given: string, flags: RateFlags): PlayerEntry {
  const spec = given === 'bot' ? `bot:${SCALE_ANCHOR}` : given;
  const { kind, detail } = splitPlayer(spec);
  if (kind === 'human') throw misuse('A rating is not for a person. Use parlor play or parlor duel.');
  const [player] = playersOf([spec], flags, process.env);
  const { environment } = keyringOf('.', process.env, keyVariablesIn(flags));
  const name = flags.name ?? (kind === 'bot' ? detail : player?.introduction.name);
  const { data, error } = PlayerEntry.shape.name.safeParse(name);
  if (error) throw misuse(`--name: ${error.issues[0]?.message ?? ''}`);
  return { ...optionsFrom(spec, 'A', flags, environment), name: data, concurrency: flags.concurrency };
}

function gateOf(flags: RateFlags, name: string): Ladder['gate'] {
  const [required, opponent] = [requiredIn(flags), flags.against];
  if (required === undefined) return undefined;
  if (opponent === undefined)
    throw misuse(
      `Say whom the lead is over, with --against and a name that is rated in this --out, or ${SCALE_ANCHOR}.`,
    );
  if (opponent === name) throw misuse(`--against names ${quote(name)} itself. Give this run another --name.`);
  return { opponent, required };
}

const isAboveChess = ({ placement, ending }: RatedReport): boolean =>
  ending !== 'budget' &&
  ending !== 'failed' &&
  placement.games.some(({ slug, beyond }) => slug === UCI_SLUG && beyond?.side === 'above');

export async function rate(player: string, flags: RateFlags): Promise<void> {
  const [entry, loaded] = [entryOf(player, flags), await loadGames(flags.game)];
  const [games, gate] = [gamesToRate(entry.player, loaded, flags), gateOf(flags, entry.name)];
  const chess = games.find(({ facts }) => facts.slug === UCI_SLUG);
  if (flags.engine !== undefined && !chess)
    throw misuse('--engine is for chess, which is not among the games.');
  const checkpoints = new Checkpoints(flags.out, flags.private);
  const { signal } = untilInterrupted();

  const rateRung = async (rung: PlayerEntry, on: ScaledGame, engines: EngineRung[]): Promise<void> => {
    tell(
      `${entry.name} is above the top rung of chess, so a higher one is being measured. That costs nothing.`,
    );
    const placing = { entry: rung, games: [on], engines, ladder: ladderOf([on], engines) };
    const free = { ...flags, budget: undefined, concurrency: undefined };
    const { ending, placement } = await place(
      { ...placing, shelf: 'rungs', flags: free },
      checkpoints,
      signal,
    );
    if (ending === 'failed' || !placement.overall)
      throw new Failure('--engine could not be rated.', EXIT.resumable);
  };

  for (;;) {
    const { rungs: engines = [], next } =
      chess && flags.engine !== undefined ? engineRungs(flags.engine, chess, checkpoints.all('rungs')) : {};
    const ladder = ladderOf(games, engines, gate, checkpoints.all());
    const report = await place(
      { entry, shelf: 'players', games, engines, ladder, flags },
      checkpoints,
      signal,
    );
    const page = checkpoints.writeTrend(loaded);
    if (chess && next && isAboveChess(report)) {
      await rateRung(next, chess, engines);
      continue;
    }
    print(flags, ratingJson(report, page), () => ratingText(report, page, flags));
    if (report.gate && flags.json) tell(gateText(report.gate));
    if (report.ending === 'failed') process.exitCode = EXIT.resumable;
    else if (report.gate) process.exitCode = exitCodeOf(report.gate);
    return;
  }
}
