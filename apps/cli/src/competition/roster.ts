// Who is in a league: those who have left its file, and the entrants who take the places that it keeps.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LeagueSide, LeagueView } from '@parlor/client';
import { quote } from '@parlor/game-kit';
import { LIMITS } from '@parlor/protocol';
import { digestOf, Failure, type ResumeFile, tell } from '@parlor/runner';
import { commandLine } from '../output';
import type { LeaguePlayer, Lineup } from './lineup';

const LOOK_MS = 2000;

/** A player that remembers one leg of a block knows the hidden deal of the next. */
export const sharesDeals = ({ file, players }: Lineup): boolean =>
  file.sharedDeals ?? (file.seed !== undefined || players.every(({ kind }) => kind !== 'entrant'));

/** The side of each of the file's names that has one. */
export const sidesIn = ({ saved }: ResumeFile): { name: string; side: number; isEntrant: boolean }[] => [
  ...saved.players.map(({ name, side }) => ({ name, side, isEntrant: false })),
  ...saved.entrants.map((entrant) => ({ ...entrant, isEntrant: true })),
];

/** Those who have left the file since the last run. It refuses a file whose players the league cannot take. */
export function leaversIn(
  view: LeagueView,
  lineup: Lineup,
  resume: ResumeFile,
): { name: string; side: number }[] {
  const { file, players } = lineup;
  if (view.sharedDeals && !sharesDeals(lineup))
    throw file.mistake({
      path: ['players'],
      message:
        'This league plays each hidden deal from every seat, so an entrant could cheat by remembering it.',
      fix: 'To allow that, set "sharedDeals": true. To start again, give another --out.',
    });
  const entered = sidesIn(resume).map(({ name, side, isEntrant }) => ({
    name,
    side,
    place: players.findIndex((player) => player.name === name && isEntrant === (player.kind === 'entrant')),
    isWithdrawn: view.players[side]?.withdrawn,
  }));
  const back = entered.find(({ place, isWithdrawn }) => place >= 0 && isWithdrawn);
  if (back)
    throw file.mistake({
      path: ['players', back.place],
      message: `${quote(back.name)} was withdrawn from this league.`,
      fix: 'Take it out, or give it a new name.',
    });
  const leavers = entered.filter(({ place, isWithdrawn }) => place < 0 && !isWithdrawn);
  // A slip in a name would otherwise withdraw a model for good, and pay for its games again.
  for (const [place, player] of players.entries()) {
    if (player.kind !== 'model' || entered.some(({ name }) => name === player.name)) continue;
    const same = resume.saved.players.find(
      ({ name, identity }) => identity === identityOf(player) && leavers.some((it) => it.name === name),
    );
    if (same)
      throw file.mistake({
        path: ['players', place],
        message: `This player entered the league as ${quote(same.name)}.`,
        fix: 'Put that name back, so that its games still count. To replace it, first run without either.',
      });
  }
  return leavers;
}

/** What decides how it plays. Its address, key, price and patience may change. */
export const identityOf = ({ kind, detail, introduction, attempts, only }: LeaguePlayer): string =>
  digestOf([kind, detail, introduction.meta, attempts, only]);

export async function withdrawLeavers(
  organiser: LeagueSide,
  lineup: Lineup,
  resume: ResumeFile,
): Promise<void> {
  for (const { name, side } of leaversIn(await organiser.view(), lineup, resume)) {
    await organiser.withdraw(side);
    tell(
      `${name} is not in the file, so it is withdrawn. Its matches stay on the ledger, and leave the ranking.`,
    );
  }
}

/** Those who have entered with the code, and have no place yet. */
function newcomersIn(view: LeagueView, resume: ResumeFile): LeagueView['players'] {
  const placed = sidesIn(resume);
  return view.players.filter(({ side, withdrawn }) => !withdrawn && !placed.some((it) => it.side === side));
}

/** Waits until every kept place is taken. An entrant takes that of its name, or else the first that is free. */
export async function admitEntrants(
  organiser: LeagueSide,
  address: string,
  { players }: Lineup,
  resume: ResumeFile,
): Promise<void> {
  const { entrants, players: own } = resume.saved;
  const free = players
    .filter(({ kind, name }) => kind === 'entrant' && !entrants.some((entrant) => entrant.name === name))
    .map(({ name }) => name);
  if (free.length === 0) return;
  const command = commandLine(['join', address, 'PLAYER', '--code', organiser.code ?? '', '--name', 'NAME']);
  tell(`Waiting for ${free.join(', ')}. An entrant joins with:\n  ${command}`);
  // If the arena knows a house bot by another name than the file's, it lets an entrant take that one.
  const arrivedIn = (view: LeagueView): LeagueView['players'] =>
    newcomersIn(view, resume).filter(({ name }) => !own.some((player) => player.name === name));
  let view = await organiser.view();
  while (arrivedIn(view).length < free.length) {
    if (view.ending === 'stopped' || view.ending === 'abandoned')
      throw new Failure(`This league was ${view.ending} before all its entrants came.`);
    // One that is complete answers at once.
    if (view.status === 'over') await sleep(LOOK_MS);
    view = await organiser.view({ after: view.version, wait: LIMITS.waitSeconds });
  }
  const arrived = arrivedIn(view);
  const unnamed = arrived.filter(({ name }) => !free.includes(name));
  const admitted = free.flatMap((name) => {
    const entrant = arrived.find((each) => each.name === name) ?? unnamed.shift();
    if (entrant && entrant.name !== name)
      tell(`${entrant.name} takes the place that the file calls ${name}.`);
    return entrant ? { name, side: entrant.side } : [];
  });
  resume.save({ entrants: [...entrants, ...admitted] });
}

/** A start schedules all who have entered, and the organiser's players would pay to meet them. */
export async function withdrawUninvited(organiser: LeagueSide, resume: ResumeFile): Promise<void> {
  for (const { name, side } of newcomersIn(await organiser.view(), resume)) {
    await organiser.withdraw(side);
    tell(`${name} entered with the code, but the file keeps no place for it, so it is withdrawn.`);
  }
}
