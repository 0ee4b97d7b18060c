import { matchPhotos } from './photo-names.js';

const PUPILS = Object.entries({
  ADM0012: 'Kabir Das',
  '2019/123': 'Mira Sen',
  2019: 'Tara Bose',
  1234: 'Asha Rao',
  12: 'Dev Jain',
  '12/2': 'Ira Jain',
  '07': 'Om Pal',
  7: 'Uma Pal',
  'B-5': "Ann D'Souza",
  88: 'आशा राव',
})
  .map(([admissionNo, name]) => ({ admissionNo, name }))
  .concat({ admissionNo: null, name: 'No Number' });

const read = (...files) =>
  matchPhotos(files, PUPILS).map(({ pupils, fault }) => fault ?? pupils[0].name);

test.each([
  ['ADM0012.JPG', 'Kabir Das'],
  ['adm-12.jpeg', 'Kabir Das'],
  ['2019-123.jpg', 'Mira Sen'],
  ['2019_123 Mira.png', 'Mira Sen'],
  ['2019-124.jpg', 'no-pupil'],
  ['1234 Asha Rao.jpg', 'Asha Rao'],
  ['AshaRao_1234.jpg', 'Asha Rao'],
  ['1234 Meena Rao.jpg', 'other-name'],
  ["B5 Ann D'Souza.webp", "Ann D'Souza"],
  ['88 आशा.jpg', 'आशा राव'],
  ['0012.jpg', 'Dev Jain'],
  ['12 (2).jpg', 'Dev Jain'],
  ['12.2.jpg', 'Ira Jain'],
  ['12A.jpg', 'other-name'],
  ['IMG_0012.jpg', 'other-name'],
  ['07.jpg', 'Om Pal'],
  ['7.jpg', 'Uma Pal'],
  ['007.jpg', 'several-pupils'],
  ['007 Uma.jpg', 'Uma Pal'],
  ['No Number.jpg', 'no-pupil'],
  ['.jpg', 'no-pupil'],
  ['Thumbs.db', 'no-pupil'],
])('%s: %s', (file, expected) => {
  expect(read(file)).toEqual([expected]);
});

test('of two files for one pupil, neither is taken', () => {
  expect(read('1234.jpg', '12.jpg', '1234 - Copy.jpg', '12 Somebody.jpg')).toEqual([
    'several-files',
    'Dev Jain',
    'several-files',
    'other-name',
  ]);
});
