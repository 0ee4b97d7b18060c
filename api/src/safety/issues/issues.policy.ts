import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';

export interface Speaker {
  side: Side;
  by: string;
  recordedBy?: string;
}

/** Callers speak for their own side. Staff may also take down what a named guardian said by phone. */
export function speakerOf(caller: Caller, saidBy: string | undefined): Speaker {
  if (!saidBy) return { side: sideOfCaller(caller), by: caller.name };
  if (!caller.role)
    throw fieldProblem('forbidden', 'saidBy', t('is for staff who record a phone call'));
  return { side: 'parent', by: saidBy, recordedBy: caller.name };
}
