import type { RosterField } from '#contracts/school/roster-import';

const NO = '(no|num|number|id|code|name|details?|संख्या|सं|नंबर|नम्बर|नं|क्रमांक|क्र|नाम|नाव)';
const BUS = '(school|स्कूल|विद्यालय)?(bus|बस)';
const TRANSPORT = '(transport(ation)?|tpt|trans|conveyance|परिवहन|वाहतूक)';
const ROUTE = `(${BUS}|${TRANSPORT})?(route|rt|रूट|रुट|मार्ग)`;
const VEHICLE = `(${TRANSPORT})?(vehicle|van|cab|वाहन|गाडी)`;
const PLACE = '(points?|place|location|spot|stop(page)?|पॉइंट|प्वाइंट|स्थान|स्थल|ठिकाण)';
const STOP = `(${BUS}|${TRANSPORT}|route)?(stop(page|age)?s?|स्टॉप|स्टाप|स्टॉपेज|थांबा)|${BUS}(stand|point|स्टैंड)`;
const MORNING = '(morning|am|pick(ing)?(up)?|boarding|onward|arrival|पिकअप|सुबह)';
const HOME =
  '(home|afternoon|evening|pm|drop(ping|off)?|alighting|return|departure|ड्रॉप|वापसी|शाम)';

/** "Pickup Route", "Route (Pickup)" and "Pickup Route No". */
const going = (way: string, what: string): string =>
  `(${way}){1,2}(${what})${NO}?|(${what})${NO}?${way}`;

/** As in the roster's layout, the earlier entry wins: "Bus No" before "Route" before "Vehicle No". */
export const BUS_SPELLINGS: [RosterField, string][] = [
  ['bus', `(${TRANSPORT})?${BUS}${NO}|${going(MORNING, BUS)}`],
  ['bus', `${ROUTE}(${BUS})?${NO}{0,2}|${NO}${ROUTE}|${going(MORNING, ROUTE)}`],
  ['bus', `${BUS}(allotted|assigned)?`],
  ['bus', `${VEHICLE}${NO}|${going(MORNING, VEHICLE)}`],
  ['homeBus', going(HOME, BUS)],
  ['homeBus', going(HOME, ROUTE)],
  ['homeBus', going('(drop|return|evening|afternoon)', VEHICLE)],
  ['stop', `(${STOP})${NO}?(?<!no|num|number|id|code)|name(${STOP})|${going(MORNING, STOP)}`],
  ['stop', `(${BUS}|${TRANSPORT})?${MORNING}(drop(off)?)?${PLACE}(name)?`],
  [
    'homeStop',
    `${going(HOME, STOP)}|(${BUS}|${TRANSPORT})?(drop(ping|off)?|alighting|ड्रॉप)${PLACE}(name)?`,
  ],
  [
    'transport',
    `(school|uses|avail(s|ing)?)?${TRANSPORT}(mode|type|facility|availed|opted|required|details?|साधन|सुविधा)?(yn|yesno)?|(mode|means)${TRANSPORT}|${BUS}(facility|user|required|service|सुविधा|yn|yesno){1,2}`,
  ],
];
