import { isTreePath } from '../source/tree.ts';

/** A path among the repository's own files that can also be written into a link or a patch. */
export const isPlainPath = (file: string): boolean =>
  file.length < 1000 && !/[\p{Cc}\p{Cs}]/u.test(file) && isTreePath(file);
