/** An outside game cannot be loaded. The message names the cause and the fix. */
export class OutsideError extends Error {}
