import type { Processor, Queue, QueueOptions, Worker, WorkerOptions } from 'bullmq';

/** Where BullMQ keeps its jobs. */
export interface Backend {
  /** For messages, such as "Redis at REDIS_URL". */
  name: string;
  queue(name: string, options: Omit<QueueOptions, 'connection'>): Queue;
  worker(name: string, processor: Processor, options: Omit<WorkerOptions, 'connection'>): Worker;
  isReachable(): boolean;
  /** What the operator can do about a job that failed to pass with these words. */
  remedy(words: string): string;
  close(): Promise<void>;
}
