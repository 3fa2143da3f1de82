import { register } from 'tsx/esm/api';

// For workers that run from source. In Node 20, a plain `--import tsx` does nothing in a thread.
register();
