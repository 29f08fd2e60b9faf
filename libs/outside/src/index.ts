export { OutsideError } from './outside-error';
export { closeOutside, type Listed, loadOutside, OutsideGames } from './outside-games';
export { isOutsideSpec, LIBRARIES, type Library, resolveSpec, slugOfSpec, splitSpecs } from './spec';
