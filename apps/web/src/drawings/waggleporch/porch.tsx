import type { Move, Observation } from '@parlor/waggleporch';
import type { ReactNode } from 'react';
import { capitalised, counted, figure } from '../../ui/format';
import type { Controls, BoardProps } from '../drawing';
import { PetFigure } from './pet';
import { PetCard } from './pet-card';
import { SCENERY } from './scenery';
import { CARE_PICTURES, HEART, type Pet, type Scene } from './words';

const SCENES = Object.keys(SCENERY) as Scene[];

/** Cats stay at home, and a dog waits where its request is, unless you have it with you. */
function sceneOf({ id, species, queue }: Pet, { selectedPetId, scene }: Observation): Scene {
  if (species === 'cat') return 'home';
  return id === selectedPetId ? scene : (queue[0]?.scene ?? 'home');
}

function Room({ scene, seen }: { scene: Scene; seen: Observation }): ReactNode {
  const Scenery = SCENERY[scene];
  const pets = seen.pets.filter((pet) => sceneOf(pet, seen) === scene);
  const gap = Math.min(76, 228 / pets.length);
  const names = pets.map(({ id }) => capitalised(id)).join(', ') || 'no pet';
  const leaves = scene === 'garden' && seen.poolHasLeaves ? ', and leaves in the pool' : '';
  return (
    <svg
      viewBox="0 0 240 200"
      preserveAspectRatio="xMidYMax slice"
      role="img"
      aria-label={`With ${names}${leaves}`}
    >
      <Scenery {...seen} />
      {pets.map((pet, place) => (
        <g
          key={pet.id}
          transform={`translate(${120 + gap * (place - (pets.length - 1) / 2)} 188) scale(0.85)`}
        >
          {pet.id === seen.selectedPetId && (
            <ellipse rx="35" ry="8" fill="#fff9" stroke="#17624f" strokeWidth="2.5" />
          )}
          <PetFigure {...pet} />
          {pet.queue[0] && (
            <g className={`bubble in-${pet.queue[0].scene}`} transform="translate(0 -102)">
              <path className="bubble-rim" d="M-5 15a16 16 0 1 1 10 0l-5 7z" />
              <path d={CARE_PICTURES[pet.queue[0].care]} transform="scale(0.85) translate(-12 -12)" />
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}

interface SpotProps {
  className: string;
  current: boolean;
  controls: Controls<Move> | undefined;
  fits: (move: Move) => boolean;
  children: ReactNode;
}

/** A scene or a pet. For the player it stays a button even when it does nothing, so that focus stays on it. */
function Spot({ className, current, controls, fits, children }: SpotProps): ReactNode {
  const shared = { className: `spot ${className}`, 'data-current': current };
  if (!controls) return <div {...shared}>{children}</div>;
  const move = controls.legal.find(fits);
  return (
    <button {...shared} aria-disabled={!move} title={move?.hint} onClick={() => move && controls.play(move)}>
      {children}
    </button>
  );
}

export function Porch({ observations: [seen], controls }: BoardProps<Observation, Move>): ReactNode {
  const left = seen.pets.reduce((sum, { queue }) => sum + queue.length, 0);
  const phase = {
    playing: `${counted(left, 'request')} left`,
    'day-complete': 'Day complete',
    ended: 'Visit over',
  };
  return (
    <div className="card porch">
      <div className="porch-bar">
        <b className="big">Day {figure(seen.day)}</b>
        <span className="soft">{phase[seen.phase]}</span>
        <span className="hearts">
          {seen.event.hearts > 0 && <em>+{seen.event.hearts}</em>}
          <svg viewBox="0 0 24 24" role="img" aria-label="Hearts">
            <path d={HEART} />
          </svg>
          <b className="big">{figure(seen.score)}</b>
        </span>
      </div>
      <div className="rooms">
        {SCENES.map((scene) => (
          <Spot
            key={scene}
            className={`room in-${scene}`}
            current={scene === seen.scene}
            controls={controls}
            fits={(move) => move.type === 'scene' && move.scene === scene}
          >
            <span className="room-name">
              {capitalised(scene)}
              {scene === seen.scene && ' · here now'}
            </span>
            <Room scene={scene} seen={seen} />
          </Spot>
        ))}
      </div>
      <div className="pets">
        {seen.pets.map((pet) => (
          <Spot
            key={pet.id}
            className="pet"
            current={pet.id === seen.selectedPetId}
            controls={controls}
            fits={(move) => (move.type === 'select' || move.type === 'care') && move.petId === pet.id}
          >
            <PetCard pet={pet} banked={seen.phase === 'ended'} />
          </Spot>
        ))}
      </div>
    </div>
  );
}
