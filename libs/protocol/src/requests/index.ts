// Each request, stated once. The server's checks, OpenAPI, MCP's tool arguments and the client's types come from here.
export * from './agents';
export * from './audit';
export * from './augmentations';
export * from './duels';
export * from './fields';
export * from './matches';
export * from './results';
export * from './leagues';
export * from './leases';
