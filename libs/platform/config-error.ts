export class ConfigError extends Error {
  override name = 'ConfigError';

  constructor(readonly faults: string[]) {
    super(['Haazir cannot start with this configuration:', ...faults].join('\n  '));
  }
}
