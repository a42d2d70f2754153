import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// package.json
var package_default = {
  name: "restitch",
  version: "0.1.0",
  description: "Repairs Playwright tests that a harmless UI change broke, and leaves them red when the app really broke.",
  keywords: [
    "playwright",
    "testing",
    "self-healing",
    "github-action",
    "locators"
  ],
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.12"
  },
  bin: {
    restitch: "dist/cli.js"
  },
  main: "dist/index.js",
  types: "dist/types/library/index.d.ts",
  exports: {
    ".": {
      types: "./dist/types/library/index.d.ts",
      default: "./dist/index.js"
    },
    "./package.json": "./package.json",
    "./pipeline": {
      types: "./dist/types/pipeline/public/index.d.ts",
      default: "./dist/pipeline.js"
    }
  },
  files: [
    "dist",
    "docs",
    "examples",
    "!examples/**/{node_modules,test-results,playwright-report,.restitch,test-credentials.env}",
    "action.yml",
    "app/app.yml",
    "restitch.schema.json"
  ],
  scripts: {
    bundle: "node scripts/bundle.mjs",
    demo: "node scripts/demo.mjs",
    reference: "node scripts/reference.mjs",
    test: "node scripts/test.mjs",
    "test:unit": "node scripts/test.mjs --selectProjects=unit --",
    "test:slow": "node scripts/test.mjs --config tests/slow/jest.config.js",
    lint: "oxlint --type-aware --deny-warnings && prettier --check . --log-level warn && node scripts/check-imports.mjs",
    format: "prettier --write . --log-level warn",
    typecheck: "tsc",
    bench: "node bench/run.mjs",
    "bench:model": "node bench/model.mjs"
  },
  dependencies: {
    "@electric-sql/pglite": "^0.6.4",
    "playwright-core": "^1.51.0"
  },
  devDependencies: {
    "@actions/artifact": "^6.3.1",
    "@actions/cache": "^6.3.0",
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@anthropic-ai/sdk": "^1.25.0",
    "@babel/parser": "7.29",
    "@babel/traverse": "7.29",
    "@babel/types": "7.29",
    "@cucumber/gherkin": "43.1",
    "@cucumber/messages": "^35.0.0",
    "@hono/node-server": "2.1",
    "@jest/globals": "^30.5.2",
    "@jest/test-sequencer": "^30.5.2",
    "@octokit/openapi-webhooks-types": "^12.2.0",
    "@playwright/test": "^1.66.1",
    "@types/babel__traverse": "^7.28.0",
    "@types/mdast": "^4.0.4",
    "@types/node": "^20.19.43",
    "@types/pg": "^8.23.1",
    "@types/picomatch": "^4.0.3",
    "@types/proper-lockfile": "^4.1.4",
    "@zip.js/zip.js": "^2.25.1",
    birpc: "^4.2.0",
    commander: "^14.0.3",
    diff: "^10.0.1",
    "dom-accessibility-api": "^0.7.1",
    esbuild: "^0.28.2",
    eslint: "10.17",
    "eslint-plugin-playwright": "2.12",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    fflate: "^0.8.4",
    hono: "4.13",
    jest: "^30.5.2",
    json5: "^2.2.3",
    kysely: "^0.28.21",
    "mdast-util-from-markdown": "^2.1.0",
    "mdast-util-to-string": "^4.0.0",
    oxlint: "1.99",
    "oxlint-tsgolint": "^7.1.2000",
    "p-limit": "^7.3.3",
    pg: "8.23",
    "pg-boss": "^10.4.2",
    picomatch: "^4.0.7",
    "postcss-selector-parser": "^7.2.1",
    prettier: "3.10",
    probot: "^14.3.2",
    "proper-lockfile": "^4.1.2",
    "resolve-pkg-maps": "^1.0.0",
    tar: "^7.5.24",
    tinyglobby: "^0.2.17",
    typescript: "^7.1.2",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

// src/config/version.ts
var VERSION = package_default.version;

export {
  VERSION
};
