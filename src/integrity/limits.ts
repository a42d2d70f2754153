import { MEGABYTE } from '../config/text-file.ts';

export const MAX_PATCH_BYTES = 5 * MEGABYTE;
