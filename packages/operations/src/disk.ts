import { statfs } from 'node:fs/promises';

/** Weeks of papers and mail, or a large import with the log that it writes. */
export const LOW_DISK_MEGABYTES = 500;
/** The database stops when it cannot make its next log file, which has 16 MB. */
export const FULL_DISK_MEGABYTES = 32;

/** What a user other than root may still write on the disk that holds `folder`. */
export async function freeMegabytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return Math.floor((bavail * bsize) / 2 ** 20);
}
