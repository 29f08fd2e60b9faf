/** Stands in a rules text for rules that nobody gave, so that a runner can warn of it at any arena. */
export const NO_RULES = 'This game came without a text of its rules.';
