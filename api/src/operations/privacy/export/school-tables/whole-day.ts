import { selection } from '../sheet.js';
import { byPupil } from './school-sql.js';

export const WHOLE_DAY = {
  shift: selection(
    'shifts',
    "Shifts. The first has the school's bell and week, and its classes name no shift.",
    `select id, name, bell_time, end_time, week from shift where school_id = $1 order by name`,
  ),
  former_shift: selection(
    'former-shifts',
    'The shift and week that a class had, up to last_day.',
    `select class_id, last_day, shift_id, week, moved_at
     from former_shift where school_id = $1 order by class_id, last_day`,
  ),
  roll_call: selection(
    'roll-calls',
    'Named roll calls, with those that were removed.',
    `select id, shift_id, name, time, is_home_time, first_day, last_day, former_times
     from roll_call where school_id = $1 order by time, name`,
  ),
  roll: selection(
    'rolls',
    'Each roll call that a class has taken.',
    `select date, class_id, roll_call_id, taken_by, taken_at, arrived_at, counted, not_seen
     from roll where school_id = $1 order by date, taken_at`,
  ),
  sighting: selection(
    'sightings',
    'Who boarded or tapped a card, and who saw, did not see or released a pupil. A row of the kind void takes another back.',
    `select t.id, student_id, p.name as pupil, date, kind, source, by_name, observed_at, arrived_at, made_by,
       maker_name, place, last_seen_at, roll_call_id, run_id, trip_id, handed_to, to_id, to_name, voids, reason
     from ${byPupil('sighting', 'observed_at')}`,
  ),
  card: selection(
    'cards',
    "What the QR code on each pupil's card holds.",
    `select student_id, p.name as pupil, code, made_at from ${byPupil('card', 'made_at')}`,
  ),
  signed_day: selection(
    'signed-days',
    "Each shift's day that the head has signed, with its figures then.",
    `select id, date, shift_id, shift_name, signed_by, signer_name, signed_at, counts, note
     from signed_day where school_id = $1 order by date, signed_at`,
  ),
  signed_day_pupil: selection(
    'signed-day-pupils',
    'Those who had not been handed over when a day was signed.',
    `select signed_day_id, student_id, p.name as pupil, class_name, standing
     from ${byPupil('signed_day_pupil', 'signed_day_id')}`,
  ),
  bus_run: selection(
    'bus-runs',
    'Each run of a bus. Who was on it is in the sightings that have its id.',
    `select id, bus_id, date, direction, shift_id, started_at, started_by, led_by, due_at, ended_at, ended_by
     from bus_run where school_id = $1 order by started_at`,
  ),
  bus_delay: selection(
    'bus-delays',
    'Each time that a bus was declared late.',
    `select id, bus_id, date, direction, shift_id, minutes, declared_at, declared_by
     from bus_delay where school_id = $1 order by declared_at`,
  ),
  gate_pass: selection(
    'gate-passes',
    'Gate passes, without their codes.',
    `select t.id, student_id, p.name as pupil, date, time, collector_id, collector_name, reason, holder_id,
       by_office, asked_by, asker_name, created_at, status, decider_name, answer, used_at
     from ${byPupil('gate_pass', 'created_at')}`,
  ),
  gate_stop: selection(
    'gate-stops',
    'Barred adults who came to the gate.',
    `select t.id, student_id, p.name as pupil, date, at, adult_id, adult_name, maker_name
     from ${byPupil('gate_stop', 'at')}`,
  ),
  trip: selection(
    'trips',
    'Trips. Their counts are among the sightings, and their consent among the answers to circular_id.',
    `select id, name, details, date, leaves_at, returns_at, leader_id, former_leaders, circular_id, created_at,
       cancelled_at, check_at
     from trip where school_id = $1 order by date, leaves_at, id`,
  ),
  trip_pupil: selection(
    'trip-pupils',
    'Who was listed for each trip, and the consent forms that came on paper.',
    `select trip_id, student_id, p.name as pupil, removed_at, paper_agrees, paper_by, paper_at
     from ${byPupil('trip_pupil', 'trip_id')}`,
  ),
  muster: selection(
    'musters',
    'Drills and real musters.',
    `select id, date, is_drill, started_at, started_by, lapses_at, ended_at, ended_by, outcome, reason
     from muster where school_id = $1 order by started_at`,
  ),
  muster_pupil: selection(
    'muster-pupils',
    'How each pupil stood when a muster ended.',
    `select muster_id, student_id, p.name as pupil, class_id, standing, settled_at, settled_by, note
     from ${byPupil('muster_pupil', 'settled_at')}`,
  ),
};
