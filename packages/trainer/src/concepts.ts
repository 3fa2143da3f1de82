import { type Lexicon, phraseKey } from '@offprint/topics';

/**
 * Ideas whose combinations make up topics, each with terms of one or two words that signal it.
 * Training decides what every pair is worth to every topic; nothing here is a rule.
 */
const CONCEPTS = {
  languageModel: 'LLM, language model, LRM, VLM, MLLM, LVLM, Qwen2, Qwen3, Llama',
  reinforcement:
    'reinforcement learning, RL, GRPO, RLVR, policy optimization, policy gradient, PPO, DAPO, reinforcement fine',
  verification:
    'verifiable, RLVR, GRPO, DAPO, rule based, group relative, outcome reward, outcome based, R1, correctness, verifier',
  granularity:
    'token level, step level, turn level, step wise, stepwise, per step, per token, per turn, segment level, action level, intermediate step, credit, process reward, PRM, process supervision, fine grained, dense',
  reward: 'reward, advantage, credit',
  preference: 'preference, RLHF, DPO, reward model, rubric, judge',
  distillation: 'distillation, distill, teacher, OPD',
  reasoning: 'reasoning, thought, CoT, thinking',
  perception:
    'multimodal, multi modal, vision language, VLM, MLLM, LVLM, visual, video, image, screenshot, GUI, audio, omni, computer use, embodied',
  video: 'video',
  generation: 'generation, generative, synthesis, editing',
  diffusion: 'diffusion, flow matching, denoising',
  robot: 'robot, robotic, VLA, manipulation, locomotion',
  agent: 'agent, agentic',
  acting: 'tool, multi turn, GUI, browser, navigation, zoom, computer use',
  teams: 'multi agent, debate, coordination, collaboration, MAS',
  memory: 'memory',
  retrieval: 'retrieval, retrieve, retriever, RAG, search',
  software: 'coding, software, repository, SWE, pull request, developer',
  thrift:
    'latency, throughput, speedup, quantization, pruning, compression, KV, serving, acceleration',
  harm: 'attack, jailbreak, harmful, safety, malicious, defense, backdoor, deception, refusal',
  medicine: 'medical, clinical, patient, tumor, lesion, diagnosis',
};

export function conceptsIn(lexicon: Lexicon): number[][] {
  return Object.values(CONCEPTS).map((terms) =>
    terms.split(', ').flatMap((term) => lexicon.ids.get(phraseKey(term)) ?? []),
  );
}
