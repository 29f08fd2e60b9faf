import type {
  JudgeFacts,
  LeaguePlayer,
  LeagueProfiles,
  LeagueStandings,
  PlayerProfile,
} from '@parlor/protocol';
import { amountText, shareText } from '@parlor/ratings/wording';
import type { ReactNode } from 'react';
import { GameName } from '../../api/games';
import { Segments } from '../../ui/choice';
import { Axis, Interval, scaleFor } from '../../ui/interval';
import { Section } from '../../ui/page';
import { useQuery } from '../../ui/use-query';
import { Comparison } from './comparison';
import { Estimate, lossLabel } from './figures';
import { JudgeNote } from './judge-note';
import { plainText, Profile } from './profile';
import './profiles.css';

/** Each player's loss and rate of serious mistakes, beside the others'. */
function Losses({ profiles, judge }: { profiles: readonly PlayerProfile[]; judge: JudgeFacts }): ReactNode {
  const rows = profiles.flatMap(({ name, loss, serious }) =>
    loss && serious ? { name, loss, serious } : [],
  );
  if (rows.length === 0) return null;
  const ends = rows.map(({ loss }) => loss.high ?? loss.mean);
  const scale = scaleFor([0, Math.max(...ends) || 1]);
  return (
    <div className="card">
      <table className="profile-figures profile-losses" aria-label="Loss and serious mistakes">
        <thead>
          <tr>
            <th>Player</th>
            <th className="number">
              {lossLabel(judge)} a decision<small>{judge.unit}</small>
            </th>
            <td className="profile-bars wide-only">
              <Axis scale={scale} format={amountText} />
            </td>
            <th className="number">
              Serious mistakes<small>of its decisions</small>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, loss, serious }) => (
            <tr key={name}>
              <th scope="row">
                <bdi className="clipped league-name" title={name}>
                  {name}
                </bdi>
              </th>
              <td className="number">
                <Estimate value={loss} isShare={false} />
              </td>
              <td className="profile-bars wide-only">
                <Interval
                  {...{ scale, value: loss.mean, low: loss.low ?? loss.mean, high: loss.high ?? loss.mean }}
                  label={`${amountText(loss.mean)} ${judge.unit}, with ${shareText(serious.mean)} serious`}
                />
              </td>
              <td className="number">
                <Estimate value={serious} isShare />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  players: readonly LeaguePlayer[];
  /** A live page has the profiles a moment after the standings. */
  results: LeagueStandings & Partial<LeagueProfiles>;
}

/** Why the players rank as they do, both on a league's live page and in its report. */
export function Profiles({ players, results }: Props): ReactNode {
  const found = { profiles: [], comparisons: [], judging: [], ...results };
  const { query, change } = useQuery();
  const games = found.judging.filter((game) => game.games > 0);
  const judging = games.find(({ slug }) => slug === query.game) ?? games[0];
  if (!judging) return null;
  const { slug, judge } = judging;
  const names = [...new Set([...results.standings, ...players].map(({ name }) => name))];
  const profiles = names.flatMap((name) =>
    found.profiles.filter((it) => it.slug === slug && it.name === name),
  );
  // In the address, so that a profile can be sent on, and Back from a replay returns to it.
  const open = query.open?.split('.') ?? [];
  const sideOf = ({ name }: PlayerProfile): string => String(players.findIndex((it) => it.name === name));
  const toggle = (side: string): void =>
    change({ open: (open.includes(side) ? open.filter((it) => it !== side) : [...open, side]).join('.') });
  return (
    <>
      <Section
        title="How each one plays"
        aside={
          <span className="soft">This explains the ranks, and never changes one. Intervals are 95%.</span>
        }
      >
        {games.length > 1 && (
          <div>
            <Segments
              label="Game of the profiles"
              options={games.map((game) => [game.slug, <GameName key={game.slug} slug={game.slug} />])}
              value={slug}
              onChange={(game) => change({ game })}
            />
          </div>
        )}
        <JudgeNote judging={judging} />
        {judge && <Losses {...{ profiles, judge }} />}
        <ul className="card profiles">
          {profiles.map((profile) => {
            const [side, { name, faults }] = [sideOf(profile), profile];
            return (
              <li key={name}>
                <div className="profile-head">
                  <h3>
                    <button aria-expanded={open.includes(side)} onClick={() => toggle(side)}>
                      <bdi className="clipped">{name}</bdi>
                    </button>
                  </h3>
                  <p className={faults[0] ? undefined : 'soft'}>{faults[0] ?? plainText(profile, judge)}</p>
                </div>
                {open.includes(side) && (
                  <Profile {...{ profile, judge }} others={profiles.filter((other) => other !== profile)} />
                )}
              </li>
            );
          })}
        </ul>
      </Section>
      <Comparison {...{ found, names }} />
    </>
  );
}
