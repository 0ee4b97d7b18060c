import { TRIPS_PATH } from '../../../lib/paths';
import type { Count } from './lines';

export const tripPath = (id: string): string => `${TRIPS_PATH}/${id}`;

export const countPath = (id: string, count: Count): string => `${tripPath(id)}/count?as=${count}`;
