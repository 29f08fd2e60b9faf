import { givenUpMoves } from '@parlor/game-kit/outcome';
import type { FramePage, ReportIndex, View } from '@parlor/protocol';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { address } from '../api/http';
import { useDrawing } from '../drawings/drawings';
import { Voided } from '../match/finished';
import { Heading } from '../match/heading';
import { ReplayStage } from '../match/replay';
import { useCursor } from '../match/replay-cursor';
import { Review } from '../match/review';
import { Page, Section } from '../ui/page';
import { Skeleton } from '../ui/states';
import { frameFor, type OpenedReplay, openReplay, unpacked } from './files';
import { linkTo } from './hash-location';
import { AllRefused, RefusedBefore } from './refused';

/** A finished match as a spectator sees it, but for the game's own fields, which the frames have. */
function viewOf({ row, commitment, moves }: OpenedReplay): View {
  const { game, slug, rules, assist, players, result, options = {}, variant, daily } = row;
  return {
    ...{ game, slug, rules, assist, players, result, commitment, status: 'over', version: moves.length },
    ...{ locked: {}, seat: null, toMove: null, deadline: null, legal: [], log: [] },
    terms: { seats: players.length, options, variant, daily, duel: null, moveSeconds: null, invite: false },
  };
}

/** By seat, the name in the league's file, which need not be that on the ledger. */
type Names = readonly (string | undefined)[];

function Replay({ replay, names }: { replay: OpenedReplay; names: Names }): ReactNode {
  const { moves, outline, digest, refused, pages, framesPerPage } = replay;
  // The same list at each step, so that the rows of a long match are not drawn again.
  const players = useMemo(
    () => replay.row.players.map((player) => ({ ...player, name: names[player.seat] ?? player.name })),
    [replay, names],
  );
  const row = { ...replay.row, players };
  const { game, slug } = row;
  const position = useCursor(players, moves.length);
  const { number, eyes, show } = position;
  const page = Math.floor(number / framesPerPage);
  const { data: shown } = useQuery({
    queryKey: [game, page],
    queryFn: () => unpacked<FramePage>(pages[page] ?? ''),
    placeholderData: keepPreviousData,
    throwOnError: true,
  });
  // While another page is unpacked, the nearest frame of the last one stays up.
  const stored = shown?.frames.find((each) => each.number >= number) ?? shown?.frames.at(-1);
  const link = linkTo(address(`/games/${game}`, { move: number, view: eyes === 'all' ? null : eyes }));
  const view = viewOf({ ...replay, row });
  const { guide } = useDrawing(slug);
  return (
    <>
      <Heading view={view} connected row={row} />
      {row.voided && <Voided reason={row.voided.reason} result={row.result} />}
      {shown && stored ? (
        <ReplayStage
          {...{ slug, players, moves, outline, digest, position, link }}
          frame={frameFor(stored, shown, eyes, moves[stored.number - 1]?.note)}
          givenUp={givenUpMoves({ ...row, moves })}
          seenAs={eyes}
        >
          <RefusedBefore attempts={refused.filter(({ move }) => move === stored.number)} />
        </ReplayStage>
      ) : (
        <Skeleton />
      )}
      <AllRefused attempts={refused} {...{ players, show }} />
      <Section title="How it was played">
        <Review {...{ view, digest, show }} record={row} />
      </Section>
      {guide && <Section title="How to follow it">{guide}</Section>}
    </>
  );
}

function NoReplay({ title, why }: { title: string; why: string }): ReactNode {
  return (
    <Page title={title} lead={why}>
      <Link href="/games">All the games</Link>
    </Page>
  );
}

function FromFile({ file, names }: { file: string; names: Names }): ReactNode {
  const { data, error } = useQuery({ queryKey: [file], queryFn: () => openReplay(file) });
  if (!error) return data ? <Replay replay={data} names={names} /> : <Skeleton />;
  const why = `It should be at ${file}. Copy the whole folder “report” along with this page.`;
  return <NoReplay title="This replay’s file cannot be read" why={why} />;
}

export function ReplayPage({ index, id }: { index: ReportIndex; id: string }): ReactNode {
  const match = index.matches.find(({ game }) => game === id);
  if (!match) return <NoReplay title="No such game" why="This report does not have it." />;
  const names = match.sides.map(
    (side) => index.report.league.players.find((each) => each.side === side)?.name,
  );
  if (match.file) return <FromFile file={match.file} names={names} />;
  if (!match.result)
    return (
      <NoReplay
        title="This game is not finished"
        why="The league stopped before its end. Nobody has won or lost it."
      />
    );
  if (match.sealed)
    return (
      <NoReplay
        title="This replay is sealed"
        why="Its deal can still be played, so its moves are not in this report."
      />
    );
  return (
    <NoReplay
      title="This game has no replay"
      why="Its moves could not be replayed when the report was written."
    />
  );
}
