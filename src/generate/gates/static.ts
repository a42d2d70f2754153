// The gates that only read. In a file that was there before, only what the run added can fail them.
import picomatch from 'picomatch';
import { plural } from '../../text/markdown.ts';
import type { Profile, StructuralCheck } from '../profile.ts';
import type { Gate } from '../run-record.ts';
import type { Sandbox } from '../sandbox.ts';
import { commandGate, gate } from './commands.ts';
import { typesGate } from './types.ts';

export interface CheckedFile {
  file: string;
  text: string;
  before: string | null;
}

async function bundledLint(files: CheckedFile[]): Promise<Gate> {
  const { lintSource } = await import('../../source/lint.ts');
  const findings = files.flatMap(({ file, text, before }) => {
    const problems = lintSource(file, text);
    if ('error' in problems) return [`${file}: ${problems.error}`];
    const [lines, old] = [text.split('\n'), new Set(before?.split('\n'))];
    const found = [
      ...problems,
      ...lines.flatMap((code, index) =>
        /^\s*await [\w.]+\.waitForTimeout\(/.test(code)
          ? { line: index + 1, rule: 'no-wait-for-timeout', message: 'Wait for a condition instead.' }
          : [],
      ),
    ];
    return found
      .filter(({ line }) => !old.has(lines[line - 1] ?? ''))
      .map(({ line, rule, message }) => `${file}:${line}: ${message} (${rule})`);
  });
  return findings.length
    ? gate('lint', 'failed', findings.join('\n'))
    : gate('lint', 'passed', 'eslint-plugin-playwright');
}

function breaches(check: StructuralCheck, { text, before }: CheckedFile): boolean {
  const count = (code: string): number => code.match(new RegExp(check.pattern, 'gm'))?.length ?? 0;
  if (!check.must_match) return count(text) > count(before ?? '');
  return !count(text) && (before === null || count(before) > 0);
}

export function structureGate(files: CheckedFile[], checks: StructuralCheck[], barrel: string | undefined): Gate {
  const applied = checks.flatMap((check) => {
    const glob = check.file_glob.replace(/^\.\//, '');
    const matches = picomatch([glob, `**/${glob}`], { dot: true });
    // A barrel lies among the page objects and is none.
    const isMeant = (file: string): boolean => file !== barrel || !check.must_match || /index|barrel/.test(glob);
    return files.filter(({ file }) => matches(file) && isMeant(file)).map((file) => ({ check, file }));
  });
  if (!applied.length) {
    return gate(
      'structure',
      'not-run',
      checks.length ? 'No check applies to these files.' : 'There are no structural checks.',
    );
  }
  const findings = applied
    .filter(({ check, file }) => breaches(check, file))
    .map(({ check, file }) => {
      const rule = `it must ${check.must_match ? '' : 'not '}match /${check.pattern}/`;
      return `${file.file}: ${check.name}: ${check.error_message ? `${check.error_message} (${rule})` : rule}`;
    });
  if (findings.length) return gate('structure', 'failed', findings.join('\n'));
  return gate('structure', 'passed', plural(new Set(applied.map(({ check }) => check)).size, 'check'));
}

export async function staticGates(sandbox: Sandbox, files: CheckedFile[], profile: Profile): Promise<Gate[]> {
  const { lint_command: lint, typecheck_command: types, structural_checks: checks = [] } = profile.validation ?? {};
  const names = files.map(({ file }) => file);
  if (!names.length) return [];
  return [
    await (lint ? commandGate('lint', lint, sandbox, names) : bundledLint(files)),
    await (types ? commandGate('types', types, sandbox, names) : typesGate(sandbox, names)),
    structureGate(files, checks, profile.barrel_export ?? names.find((name) => /\/index\.[jt]s$/.test(name))),
  ];
}
