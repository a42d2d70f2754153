import { SourceProject } from '../../../src/source/project.ts';
import { memoryTree } from '../../../src/source/tree.ts';

export const projectOf = (files: Record<string, string>) =>
  new SourceProject(memoryTree(new Map(Object.entries(files))));
