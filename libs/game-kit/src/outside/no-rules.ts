/** Stands in a rules text for rules that nobody gave, so that a runner can warn of it at any arena. */
export const NO_RULES = 'This game came without a text of its rules.';

/** What to tell the user before a model plays a game, if its rules text has no rules. */
export function noRulesWarning(slug: string, rulesText: string): string | undefined {
  if (!rulesText.includes(NO_RULES)) return undefined;
  const fix =
    "Load it as openspiel:NAME@FILE with the rules in that file, or give a Python game's class a docstring.";
  return `Warning: ${slug} has no rules text, so a model has to guess the rules. ${fix}`;
}
