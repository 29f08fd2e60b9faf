import { createHash } from 'node:crypto';
import { noRulesWarning } from '@parlor/game-kit';
import type { FindGame } from '../bot';
import { DEFAULTS } from '../options';
import type { BarePlayer } from '../player';
import { notationOf } from '../replies/written';
import { tell } from '../terminal';
import { ModelChooser } from './chooser';
import { formatOf } from './format';
import type { Model } from './model';
import { positionMessage, systemMessage } from './prompt';

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

export function modelPlayer(settings: Model, findGame?: FindGame): BarePlayer {
  const { api, model, prompt, promptName, template, params, baseUrl } = settings;
  const { reasoning, moveBy, history, historyChars, systemRole, plans } = settings;
  // What is left out is as it first was, so that a player is the same one that it was before an option existed.
  const meta = {
    promptSha256: sha256(prompt),
    params,
    ...(api !== 'chat' && { api }),
    ...(reasoning !== undefined && { reasoning }),
    ...(moveBy !== 'text' && { moveBy }),
    ...(history !== 'move' && { history, historyChars }),
    ...(template && { templateSha256: sha256(template.text) }),
    ...(!systemRole && { systemRole }),
    ...(plans && { plans }),
  };
  const bound = historyChars === DEFAULTS.historyChars ? '' : ` ${historyChars}`;
  const ways = [
    template?.name,
    reasoning !== undefined && `reasoning ${reasoning}`,
    moveBy !== 'text' && `by ${moveBy}`,
    history !== 'move' && `${history} history${bound}`,
    !systemRole && 'no system role',
    !plans && 'no plans',
  ].filter(Boolean);
  const traits = [promptName, ...ways].filter(Boolean).join(', ');
  const label = [promptName ?? 'default prompt', ...ways].join(', ');
  return {
    kind: 'model',
    detail: model,
    introduction: { name: traits ? `${model} (${traits})` : model, model, label, meta },
    identity: baseUrl,
    promptSize: (view, { rulesText, actionGrammar, openMoves }) => ({
      fixed:
        systemMessage(prompt, rulesText).length +
        (moveBy === 'tool' ? JSON.stringify(actionGrammar).length : 0),
      position: positionMessage(view, settings, template?.text, openMoves).length,
    }),
    check: async () => new (await import('../providers/endpoint')).Endpoint(settings).check(),
    async prepare(context) {
      const warning = noRulesWarning(context.game.slug, context.rules);
      if (warning !== undefined) tell(warning);
      // Loaded only now, since it would slow the start of every other command.
      const endpoint = new (await import('../providers/endpoint')).Endpoint(settings, context.gate);
      const notation = { ...notationOf(context.game, await findGame?.(context.game)), plans };
      const format = await formatOf(settings, context, notation);
      return () => new ModelChooser(settings, endpoint, format, notation, context);
    },
  };
}
