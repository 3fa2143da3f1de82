const BRACKETED = / \((\p{Lu}[\w&-]{0,10}\p{Lu}[a-z\d]{0,4}?)s?\)/gu;
const LONGEST_MEANING = 80;

/** Those that any reader of AI papers knows better than their long forms. */
const FAMILIAR = new Set(
  `AI ML DL RL NLP LM LLM MLLM VLM LVLM VLA CNN RNN GNN GAN VAE MLP LSTM ViT MoE RAG LoRA CoT SFT
  RLHF PPO DPO GRPO QA VQA ASR TTS OCR KV GPU GUI API IoT UAV SLAM MPC PDE ODE SGD MRI CT EEG ECG`.split(
    /\s+/,
  ),
);

/** The fewest words before the bracket that hold its letters in order (Schwartz and Hearst, 2003). */
function meaningOf(abbreviation: string, before: string): string | null {
  const text = before.toLowerCase();
  const [initial = '', ...others] = abbreviation.toLowerCase().replace(/[-_&]/g, '');
  let at = text.length;
  for (const letter of others.reverse()) at = at > 0 ? text.lastIndexOf(letter, at - 1) : -1;
  const start = at > 0 ? ` ${text}`.lastIndexOf(` ${initial}`, at - 1) : -1;
  const meaning = before.slice(start);
  const isPlain = /^[\p{L}\d –/-]+$/u.test(meaning);
  const isBrief = meaning.split(' ').length <= abbreviation.length + 2;
  return start >= 0 && isPlain && isBrief ? meaning : null;
}

/** What the abstract says its abbreviations stand for, unless they are familiar or in the title. */
export function findAbbreviations(abstract: string, title: string): Map<string, string> {
  const meanings = new Map<string, string>();
  for (const { 1: short = '', index } of abstract.matchAll(BRACKETED)) {
    if (FAMILIAR.has(short) || meanings.has(short) || title.includes(short)) continue;
    const before = abstract.slice(Math.max(0, index - LONGEST_MEANING), index);
    const meaning = meaningOf(short, before);
    if (meaning) meanings.set(short, meaning);
  }
  return meanings;
}

/** Puts its meaning after the first use of each abbreviation that the text leaves unexplained. */
export function explain(text: string, meanings: Map<string, string>): string {
  let explained = text;
  for (const [short, meaning] of meanings) {
    if (!text.includes(short) || text.toLowerCase().includes(meaning.toLowerCase())) continue;
    const use = new RegExp(
      String.raw`(?<=^| |\b[a-z]+-)${short}s?(?=[,.:;]?(?: (?!\()|$)|-[a-z]{3})`,
    );
    explained = explained.replace(use, (found) => `${found} (${meaning})`);
  }
  return explained;
}
