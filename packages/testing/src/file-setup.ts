import { afterAll } from 'vitest';
import { cleanUp } from './scratch.ts';

afterAll(cleanUp);
