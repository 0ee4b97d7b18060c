import { addBus } from '#testing/buses';
import { useApp } from '#testing/use-app';
import { note, openOffice } from '../../files/testing/office.js';
import { ROSTER_LAYOUT } from './layout.js';
import { readRoster } from './testing/read-roster.js';

const app = useApp();

const HEADERS = {
  bus: [
    'Bus',
    'Bus No.',
    'School Bus Number',
    'Route',
    'Route No',
    'Bus Route',
    'Bus/Route No',
    'route_name',
    'Transport Route',
    'Pickup Route',
    'Vehicle No',
    'Van No',
    'बस संख्या',
    'रूट नं',
    'बस क्रमांक',
  ],
  stop: [
    'Stop',
    'Bus Stop',
    'Stop Name',
    'Name of Stop',
    'Stoppage',
    'Pickup point',
    'Pick-up Point',
    'Pick Up/Drop Point',
    'Boarding Point',
    'pickup_location',
    'बस स्टॉप',
    'थांबा',
  ],
  homeBus: ['Home Bus', 'Drop Route', 'Evening Bus No', 'Route (Drop)', 'Drop Vehicle No'],
  homeStop: ['Home Stop', 'Drop Point', 'Drop-off Stop', 'Dropping Point'],
  transport: ['Transport', 'Mode of Transport', 'Transport (Y/N)', 'Bus Facility', 'Conveyance'],
  none: [
    'Bus Fee',
    'Transport Fee',
    'Pickup Time',
    'Stop No',
    'Driver Mobile',
    'Pickup Person',
    'Birth Place',
  ],
};

test.each(Object.entries(HEADERS))('the headers of %s', (field, headers) => {
  const read = headers.map((header) => [header, ROSTER_LAYOUT.recognise([header])[0] ?? 'none']);
  expect(read).toEqual(headers.map((header) => [header, field]));
});

test.each([
  [null, ['NA', '-', 'N/A', '', 'Yes', 'School Bus']],
  [
    false,
    [
      'Self',
      'OWN',
      'Own Transport',
      'Walker',
      'By Parents',
      'Father',
      'Pvt. Van',
      'No',
      'Nil',
      '0',
      'स्वयं',
    ],
  ],
  ['Bus 7', ['7', '07', '7.0', '७']],
  ['Mother Dairy', ['Mother Dairy']],
])('a bus cell that means %s', async (bus, cells) => {
  const rows = cells.map((cell) => `Asha,5 A,${cell}`);
  const { pupils } = await readRoster(['Name,Class,Bus No', ...rows].join('\n'));
  expect(pupils.map(({ rides }) => rides.bus)).toEqual(cells.map(() => bus));
});

/** By pupil, each way as "bus, stop". */
async function ridesIn({ head }) {
  const { items } = await head.must('GET', '/bus-riders');
  const words = (ride) => ride && [ride.bus, ride.stop].filter(Boolean).join(', ');
  return Object.fromEntries(
    items.map(({ name, toSchool, home }) => [name, [words(toSchool), words(home)]]),
  );
}
const both = (ride) => [ride, ride];

test('a file makes buses and stops, after a preview, and again changes nothing', async () => {
  const office = await openOffice(app);
  await addBus(office, { name: 'Route 2', stops: ['Fort'] });
  const file = `Name,Class,Transport,Bus No,Pickup Point
    Asha,5 A,Yes,7,Sector-4
    Bela,5 A,Yes,BUS NO. 07,SECTOR 4
    Charu,5 A,Yes,2,Lake
    Dev,5 A,No,9,Mill
    Esha,5 A,Yes,,
    Farid,5 A,,Self,NA`;
  const { preview, warnings } = await office.load(file, { dryRun: true });
  expect(preview.buses).toEqual([
    { name: 'Bus 7', isNew: true, riders: 2, newStops: ['Sector-4'] },
    { name: 'Route 2', isNew: false, riders: 1, newStops: ['Lake'] },
  ]);
  expect(warnings).toEqual(
    expect.arrayContaining([
      note(5, 'Bus No', 'takes no school bus'),
      note(null, null, 'are put on none: 1'),
    ]),
  );
  expect((await office.head.must('GET', '/buses')).items).toHaveLength(1);

  await office.load(file);
  expect(await ridesIn(office)).toEqual({
    ...{
      Asha: both('Bus 7, Sector-4'),
      Bela: both('Bus 7, Sector-4'),
      Charu: both('Route 2, Lake'),
    },
    ...{ Dev: both(null), Esha: both(null), Farid: both(null) },
  });
  expect((await office.head.must('GET', '/buses')).items[1].stops).toMatchObject([
    { name: 'Fort' },
    { name: 'Lake' },
  ]);
  expect(await office.load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 6 });
});

test('a later file moves riders and takes nobody off, and the export carries it all to another school', async () => {
  const office = await openOffice(app);
  await office.load(`Name,Class,Route,Stop,Drop Route,Drop Point
    Asha,5 A,1,Fort,,
    Bela,5 A,1,Fort,Self,
    Charu,5 A,Own,,1,Lake
    Dev,5 A,1,Fort,2,Mill
    Esha,5 A,1,Fort,,Lake`);
  const first = {
    Asha: both('Route 1, Fort'),
    Bela: ['Route 1, Fort', null],
    Charu: [null, 'Route 1, Lake'],
    Dev: ['Route 1, Fort', 'Route 2, Mill'],
    Esha: ['Route 1, Fort', 'Route 1, Lake'],
  };
  expect(await ridesIn(office)).toEqual(first);
  const exported = Buffer.from((await office.head.send('GET', '/roster/export?format=csv')).bytes);
  expect(await office.load(exported)).toMatchObject({ updated: 0, unchanged: 5 });
  const other = await openOffice(app);
  await other.load(exported);
  expect(await ridesIn(other)).toEqual(first);

  const { preview, warnings } = await office.load(`Name,Class,Bus,Stop
    Asha,5 A,Self,
    Bela,5 A,2,Mill
    Charu,5 A,,
    Dev,5 A,1,Fort
    Esha,5 A,1,Fort`);
  expect(warnings).toEqual([note(2, 'Bus', 'takes nobody off')]);
  expect(preview.changed).toMatchObject([
    {
      name: 'Bela',
      changes: [{ what: 'Bus to school', from: 'Route 1, Fort', to: 'Route 2, Mill' }],
    },
  ]);
  expect(await ridesIn(office)).toEqual({ ...first, Bela: ['Route 2, Mill', null] });
});

test('a name that could be either of two buses refuses the file', async () => {
  const office = await openOffice(app);
  for (const name of ['Bus 7', 'Route 7']) await addBus(office, { name });
  expect(await office.errorsOf('Name,Class,Bus\nAsha,5 A,Red\nBela,5 A,No. 7')).toEqual([
    note(3, 'Bus', 'could be'),
  ]);
  expect((await office.head.must('GET', '/buses')).items).toHaveLength(2);
});
