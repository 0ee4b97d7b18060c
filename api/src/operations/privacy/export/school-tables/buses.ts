import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const BUSES = {
  bus: selection(
    'buses',
    'Buses, also those that have been removed.',
    'select id, name, usual_minutes, removed_at from bus where school_id = $1 order by name, id',
  ),
  bus_stop: selection(
    'bus-stops',
    "Each bus's stops, in the morning's order.",
    'select id, bus_id, name, position from bus_stop where school_id = $1 order by bus_id, position',
  ),
  bus_rider: selection(
    'bus-riders',
    "Each pupil's bus and stop, with a row for each direction.",
    `select student_id, p.name as pupil, direction, bus_id, stop_id from ${byPupil('bus_rider', 'direction')}`,
  ),
  bus_crew: selection(
    'bus-crews',
    'The members of staff who work on each bus.',
    'select bus_id, account_id from bus_crew where school_id = $1 order by bus_id, account_id',
  ),
};
