import type { Problem } from './problem.js';

/** Lets the database's constraints decide, and turns the one that refused into its problem. */
export async function explainConstraints<Result>(
  work: Promise<Result>,
  problems: Record<string, Problem>,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    const { constraint = '' } = error as { constraint?: string };
    throw problems[constraint] ?? error;
  }
}
