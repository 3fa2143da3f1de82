# The sources that a new install starts with. Each is added once, so `offprint sources disable` lasts.
- { kind: huggingface }
- { kind: arxiv, target: cs.AI }
- { kind: arxiv, target: cs.CL }
- { kind: arxiv, target: cs.CV }
- { kind: arxiv, target: cs.LG }
