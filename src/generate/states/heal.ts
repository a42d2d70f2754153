import fs from 'node:fs';
import path from 'node:path';
import { heal } from '../../heal/heal.ts';
import { addUsage } from '../../model/usage.ts';
import { applyEdits } from '../../text/edits.ts';
import { createTempDirectory } from '../../workspace/cleanup.ts';
import { git, relativeTo } from '../../workspace/git.ts';
import { layoutOf, type Context } from '../context.ts';
import { atGivenAddress } from '../gates/run.ts';
import { isWritable } from '../layout.ts';
import { lostCode } from '../ownership.ts';
import type { StateName } from '../run-record.ts';
import { leaveOut } from './leave-out.ts';
import { problemFor } from './prove.ts';

/** Hands the failed run to the heal engine, in the sandbox, and takes over its repairs of high confidence. */
export async function healLocators(context: Context): Promise<StateName> {
  const { sandbox, runner, state, progress, run } = context;
  const layout = layoutOf(context);
  const temp = createTempDirectory();
  const jsonReport = path.join(temp.path, 'results.json');
  // The engine finds the settings, and names files, from the top of a repository.
  git(sandbox.root, ['init', '--quiet']);
  const { report } = await atGivenAddress(context, async () => {
    if (context.lastReport) fs.writeFileSync(jsonReport, context.lastReport);
    else await runner.run(layout.spec, state.target?.project, { jsonReport });
    await runner.stopServers();
    return heal({
      cwd: sandbox.directory,
      config: runner.copy.configFile,
      results: [jsonReport],
      out: path.join(run.path, `heal-${state.history.length}`),
      model: context.model !== undefined,
      progress: { ...progress, step: (message) => progress.info(message) },
    });
  });
  temp.remove();
  if (report.usage) state.usage = addUsage(state.usage, report.usage);
  const edits = report.causes.filter(({ confidence }) => confidence === 'high').flatMap((cause) => cause.edits);
  const reasons = report.causes
    .filter(({ confidence }) => confidence !== 'high')
    .map(({ was, reason }) => `${was}: ${reason}`);
  let isChanged = false;
  for (const name of new Set(edits.map(({ file }) => file))) {
    const file = relativeTo(sandbox.directory, path.join(sandbox.root, name));
    const text = applyEdits(
      sandbox.read(file) ?? '',
      edits.filter((edit) => edit.file === name),
    );
    const isGuarded = state.command !== 'heal' && file !== layout.spec;
    if (!isWritable(layout, file) || (isGuarded && lostCode(file, sandbox.original(file) ?? '', text))) {
      reasons.push(`A locator in ${file} is broken, and that code is not this run's. Run \`restitch heal\`.`);
      continue;
    }
    sandbox.write(file, text);
    isChanged = true;
  }
  if (isChanged) return 'validate-test';
  state.notes.push(...reasons);
  return leaveOut(
    context,
    state.failures.map((failure) => problemFor(context, failure)),
  );
}
