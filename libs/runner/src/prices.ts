// A model's price from the table of @pydantic/genai-prices, as it was installed. Nothing is fetched.
import type { Usage } from '@parlor/protocol';
import type { Player } from './player';
import type { KnownPrice } from './usage';

/**
 * Looked up by the endpoint's provider. At an address that the table does not know, `byName` takes the price of
 * the model's maker: a gateway charges about that, but the user's own server charges nothing.
 */
async function listedPrice(model: string, address: string, byName: boolean): Promise<KnownPrice | undefined> {
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const provider = findProvider({ providerApiUrl: address });
  const found = provider || byName ? calcPrice({}, model, { provider }) : null;
  if (!found) return undefined;
  const [input, output, cachedInput, cacheWrite] = ['input', 'output', 'cache_read', 'cache_write'].map(
    (kind) => {
      const rate = found.model_price[`${kind}_mtok`];
      return typeof rate === 'object' ? rate.base : rate;
    },
  );
  if (input === undefined || output === undefined) return undefined;
  const costOf = ({ inputTokens, cachedTokens, cacheWriteTokens, outputTokens }: Usage): number => {
    const tokens = {
      input_tokens: Math.max(inputTokens, cachedTokens + cacheWriteTokens),
      cache_read_tokens: cachedTokens,
      cache_write_tokens: cacheWriteTokens,
      output_tokens: outputTokens,
    };
    return (calcPrice(tokens, model, { provider }) as typeof found).total_price;
  };
  const source = `${found.provider.id}/${found.model.id} in genai-prices`;
  return { input, output, cachedInput, cacheWrite, source, costOf };
}

/** Why a budget could not hold this player, if so. */
export const unknownCost = ({ kind, detail, price }: Player): string | undefined =>
  kind === 'model' && !price
    ? `No price is known for ${detail}, so a budget cannot hold it. Give its --price in dollars for a million tokens, such as {"input": 3, "output": 15}, or both 0 if it is free.`
    : undefined;

/** A model that was given no price gets the table's, if it has one. */
export async function withPrice(player: Player, hasBudget: boolean): Promise<Player> {
  const { kind, detail, identity, price } = player;
  if (kind !== 'model' || price) return player;
  return { ...player, price: await listedPrice(detail, String(identity), hasBudget) };
}
