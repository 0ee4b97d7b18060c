import type { RosterField } from '#contracts/school/roster-import';
import { t } from '#domain/language';
import { LONGEST_BUS_NAME, LONGEST_STOP_NAME } from '#domain/school/buses';
import type { Cells } from '../../files/table/cells.js';
import { readIdentifier } from '../../files/values/text.js';

/** The file says that the pupil takes no school bus. */
export const NO_BUS = false;

/** Null is "the file does not say". */
export interface RideCells {
  bus: string | typeof NO_BUS | null;
  homeBus: string | typeof NO_BUS | null;
  stop: string | null;
  homeStop: string | null;
  /** A cell such as "Yes" says that she rides, and not which bus. */
  saysRides: boolean;
}

const OWN_WAY =
  /^((by|on|with) )?((self|own|private|pvt|personal|parents?)\b.*|(father|mother|guardian)( drops?| picks? ?up)?|public (bus|transport)|walk(s|er|ing)?|foot|pedestrian|(bi)?cycle|(e[- ]?)?rickshaw|auto( rickshaw)?|car|bike|scoot(er|y)|hostel+(er)?|boarder|day scholar|no|n|nil+|false|0+(\.0)?|x|non?[- ]?(bus|transport).*|not (availed|opted|using|required|assigned|allott?ed|taken)|स्वयं|स्वतः|खुद|निजी.*|पैदल|पायी|साइकिल|नहीं?|नाही|लागू नहीं)[.।]?$/i;
const RIDES =
  /^(y|yes|true|(by )?(school )?(bus|van|transport)|school|availed|opted|हाँ|हां|होय|(स्कूल )?बस)[.।]?$/i;

export function readRides(cells: Cells<RosterField>): RideCells {
  function nameIn(field: RosterField, most: number): string | null {
    const text = cells.text(field);
    if (OWN_WAY.test(text) || RIDES.test(text)) return null;
    return cells.lenient(field, (name) => readIdentifier(name, most));
  }
  function busIn(field: RosterField): RideCells['bus'] {
    if (OWN_WAY.test(cells.text(field))) return NO_BUS;
    const name = nameIn(field, LONGEST_BUS_NAME);
    if (!name || !/^\d{1,4}[ -]?[a-z]?$/i.test(name)) return name;
    const word = /route/i.test(cells.header(field) ?? '') ? 'Route' : 'Bus';
    return `${word} ${name.replace(/^0+(?=\d)/, '')}`;
  }

  const mode = cells.text('transport');
  // A program often keeps the route of a pupil who has stopped using it.
  if (OWN_WAY.test(mode)) {
    if (busIn('bus'))
      cells.warn(
        'bus',
        t('The row also says that this pupil takes no school bus, so it was left out'),
      );
    return { bus: NO_BUS, homeBus: NO_BUS, stop: null, homeStop: null, saysRides: false };
  }
  const namesBus = /^(school )?(bus|route|van)\b.*\d/i.test(mode);
  return {
    bus: busIn('bus') ?? (namesBus ? busIn('transport') : null),
    homeBus: busIn('homeBus'),
    stop: nameIn('stop', LONGEST_STOP_NAME),
    homeStop: nameIn('homeStop', LONGEST_STOP_NAME),
    saysRides: RIDES.test(mode) || RIDES.test(cells.text('bus')),
  };
}
