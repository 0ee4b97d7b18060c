import { availableParallelism } from 'node:os';

const shared = {
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: {
    '^#(contracts|domain|platform|core)/(.*)$': '<rootDir>/libs/$1/$2',
    '^virtual:languages$': '<rootDir>/testing/no-languages.ts',
    '^#testing/(.*)$': '<rootDir>/testing/$1',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  testEnvironment: '<rootDir>/testing/environment.js',
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', tsx: true, decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            react: { runtime: 'automatic' },
          },
        },
      },
    ],
  },
};

const onServers = {
  ...shared,
  globalSetup: '<rootDir>/testing/global-setup.js',
  setupFilesAfterEnv: ['<rootDir>/testing/load-once.ts'],
};

export default {
  testTimeout: 240_000,
  // Two more than the cores, since much of a test's time is spent waiting for a server.
  maxWorkers: Math.min(availableParallelism() + 2, 6),
  testSequencer: '<rootDir>/testing/sequencer.js',
  workerIdleMemoryLimit: '1500MB',
  // A worker that holds the whole product takes over the default half second to exit.
  workerGracefulExitTimeout: 5_000,
  projects: [
    {
      ...shared,
      displayName: 'domain',
      testMatch: ['<rootDir>/libs/{domain,contracts}/**/*.test.ts'],
    },
    {
      ...onServers,
      displayName: 'server',
      testMatch: ['<rootDir>/{api,worker,cli,checks,libs/platform,libs/core}/**/*.test.ts'],
    },
    {
      ...shared,
      displayName: 'components',
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: ['<rootDir>/testing/dom-setup.ts'],
      testMatch: ['<rootDir>/web/**/*.test.{ts,tsx}'],
    },
    { ...onServers, displayName: 'journeys', testMatch: ['<rootDir>/e2e/**/*.test.ts'] },
  ],
};
