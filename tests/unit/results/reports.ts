// Small JSON reports in Playwright's shape, for cases where only the structure matters.
export const passed = { status: 'passed', duration: 5, errors: [] };
export const failed = (...messages) => ({
  status: 'failed',
  duration: 5,
  errors: messages.map((message) => ({ message })),
});

export const spec = (title, results, projectName = '') => ({
  id: `id-${projectName}-${title}`,
  title,
  file: 'cart.spec.ts',
  line: 1,
  tests: [{ projectName, expectedStatus: 'passed', results }],
});

export const report = (specs, { config = {}, errors = [] } = {}) => ({
  config: { rootDir: '/ci/shop/tests', ...config },
  suites: specs.length ? [{ title: 'cart.spec.ts', specs }] : [],
  errors,
});

export const reportText = (specs, options?) => JSON.stringify(report(specs, options), null, 2);
