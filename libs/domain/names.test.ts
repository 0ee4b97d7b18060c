import { nameFits } from './names.js';

test.each([
  ['asha  rao', 'Asha Rao', true],
  ['ASHA', 'Asha Kumari Rao', true],
  ['Rao', 'Asha Kumari Rao', true],
  ['Asha Rao', 'Asha Kumari Rao', true],
  ['प्रिया', 'प्रिया शर्मा', true],
  ['D’Souza', "Mark D'Souza", true],
  ['K Meena', 'K. Meena', true],
  ['Ravi', 'Ravi', true],
  ['Ash', 'Asha Rao', false],
  ['Kumari', 'Asha Kumari Rao', false],
  ['%', 'Asha Rao', false],
  ['.', 'Asha Rao', false],
])('%s fits %s: %s', (typed, name, fits) => {
  expect(nameFits(typed, name)).toBe(fits);
});
