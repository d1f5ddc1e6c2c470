import base from './jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/__tests__/e2e/**/*.test.js'],
  testPathIgnorePatterns: [],
  testTimeout: 900_000,
  // Cases mostly sleep while the provider waits, so many fit on two cores.
  maxWorkers: 2,
  maxConcurrency: 6,
};
