// Light on purpose: commands that only read games or settings should not load Nest.
export { checkEvent, type CheckedEvent } from './competitions/leagues/events';
export { legsOf, newMeetings } from './competitions/schedule/meetings';
export { Games } from './play/games/games';
export { gameIndex } from './play/games/game-index';
export { provideKit } from './play/games/provide-kit';
export { loadMcpServer } from './interfaces/mcp/load';
export type { Toolbox } from './interfaces/mcp/server';
export { lockFolder } from './platform/database/folder-lock';
export { PACKAGE_ROOT, VERSION } from './platform/settings/package-root';
export type { Running } from './server';
export { type Environment, readDeals, Settings } from './platform/settings/settings';
export { StartupError } from './platform/settings/startup-error';
export { startDemo } from './demo';
export { startServer } from './start';
