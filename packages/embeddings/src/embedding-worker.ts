import { on } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import type { ModelFiles } from './model-files.ts';
import { toUnitLength } from './vectors.ts';

/** Reading 256 tokens takes twice as long, and finds related papers no better. */
const MAX_TOKENS = 128;

// Node's own report would quote a whole line of the runtime's minified source.
process.on('uncaughtException', (error) => {
  process.stderr.write(error.message, () => process.exit(1));
});

// Listening starts before the model loads, so that no text is missed, and ends with the parent.
const texts = on(process, 'message');
process.on('disconnect', () => process.exit());
const files: ModelFiles = JSON.parse(process.argv[2] ?? '');

// One thread leaves the other core of a small server to the site and the database.
env.wasm.numThreads = 1;
const session = await InferenceSession.create(await readFile(files.weights));
const tokenizer = new Tokenizer(
  JSON.parse(await readFile(files.tokenizer, 'utf8')),
  JSON.parse(await readFile(files.tokenizerConfig, 'utf8')),
);

/** A text that is cut short keeps its closing token, which the model saw in all its training. */
function tokensOf(text: string): number[] {
  const { ids }: { ids: number[] } = tokenizer.encode(text);
  return ids.length > MAX_TOKENS ? [...ids.slice(0, MAX_TOKENS - 1), ...ids.slice(-1)] : ids;
}

/**
 * The mean of the tokens' states. Texts are never batched: the model quantises its activations over
 * a whole batch, which would make a paper's vector depend on the papers beside it.
 */
async function embed(text: string): Promise<Float32Array> {
  const tokens = tokensOf(text);
  const row = (values: BigInt64Array): Tensor => new Tensor('int64', values, [1, tokens.length]);
  const { last_hidden_state: states } = await session.run({
    input_ids: row(BigInt64Array.from(tokens, BigInt)),
    attention_mask: row(new BigInt64Array(tokens.length).fill(1n)),
    token_type_ids: row(new BigInt64Array(tokens.length)),
  });
  if (!(states?.data instanceof Float32Array)) throw new Error('The model gave no token states');
  const sum = new Float32Array(states.data.length / tokens.length);
  states.data.forEach((value, i) => {
    sum[i % sum.length] = (sum[i % sum.length] as number) + value;
  });
  return toUnitLength(sum);
}

for await (const [text] of texts) process.send?.(await embed(text));
