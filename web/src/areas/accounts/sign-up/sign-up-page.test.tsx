import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderInApp } from '#testing/render';
import { CITIES, STATES } from './places';
import SignUpPage from './sign-up-page';
import { faultIn } from './sign-up-values';

const field = (label: string) => screen.getByLabelText(label);
const switchTo = (name: string) => userEvent.click(screen.getByRole('tab', { name }));

test('all 36 states and union territories have at most ten cities, and at least one', () => {
  expect(STATES).toHaveLength(36);
  expect(Object.values(CITIES).filter(({ length }) => length < 1 || length > 10)).toEqual([]);
});

test('the city waits for a state, is cleared when it changes, and may be typed', async () => {
  renderInApp(<SignUpPage />);
  expect(field('City')).toBeDisabled();
  expect(field('City')).toHaveDisplayValue('First select a state');
  await userEvent.selectOptions(field('State'), 'Kerala');
  await userEvent.selectOptions(field('City'), 'Kochi');
  await userEvent.selectOptions(field('State'), 'Goa');
  expect(field('City')).toHaveDisplayValue('Select City');
  await userEvent.selectOptions(field('City'), 'Another town');
  await userEvent.type(field('Town'), 'Aldona');

  await switchTo('School');
  expect(field('State')).toHaveValue('');
  await switchTo('Parent');
  expect(field('Town')).toHaveValue('Aldona');
});

test('blank fields are pointed out, until the tab is switched', async () => {
  renderInApp(<SignUpPage />);
  await userEvent.click(screen.getByRole('button', { name: 'Sign Up as Parent' }));
  expect(screen.getByRole('alert')).toHaveTextContent('Please fill in all required fields');
  expect(field("Child's Name")).toBeInvalid();
  await switchTo('School');
  expect(screen.queryByRole('alert')).toBeNull();
});

const school = {
  name: 'Neem Tree School',
  principalName: 'K. Meena',
  address: '1 School Road',
  phone: '9000000001',
  estdYear: '2001',
  state: 'Goa',
  city: 'Panaji',
  email: 'head@example.com',
  password: 'long enough',
  confirmPassword: 'long enough',
};

test.each([
  [{}, undefined],
  [{ email: '' }, 'Please fill in all required fields'],
  [{ address: '  ' }, 'Please fill in all school information'],
  [{ confirmPassword: 'another' }, 'Passwords do not match'],
  [{ password: 'seven77', confirmPassword: 'seven77' }, 'Password must be at least 8 characters'],
  [{ phone: '+919000000001' }, 'School phone number must be 10 digits'],
])("a school's form with %j gives %s", (change, message) => {
  expect(faultIn('school', { ...school, ...change })?.message).toBe(message);
});

test("a parent's phone number must be ten digits", () => {
  const child = { schoolId: 'chosen', childName: 'Asha', childClass: '5th', childSection: 'A' };
  expect(faultIn('parent', { ...school, ...child, phone: '12345' })?.message).toBe(
    'Phone number must be 10 digits',
  );
});
