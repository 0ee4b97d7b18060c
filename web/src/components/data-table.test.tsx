import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { DataTable } from './data-table';

const columns = [{ header: 'Name', accessorKey: 'name' }];
const table = (names: string[]) => (
  <DataTable
    label="Pupils"
    searchLabel="Search"
    columns={columns}
    rows={names.map((name) => ({ name }))}
    pageSize={2}
  />
);
const shown = () => screen.queryAllByRole('cell').map((cell) => cell.textContent);
const NAMES = ['Ravi', 'K. Meena', "D'Souza", 'प्रिया'];

test.each(NAMES)('%s is found by search, from any page', async (name) => {
  render(table(NAMES));
  await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
  await userEvent.type(screen.getByRole('searchbox'), name.toLowerCase());
  expect(shown()).toEqual([name]);
});

test.each([
  ['d’souza', "D'Souza"],
  ['DSouza', "D'Souza"],
  ['k meena', 'K. Meena'],
  ['Meena K.', 'K. Meena'],
  ['asha  rao', 'Asha Kumari Rao'],
  ['\u095Bोया', 'ज\u093Cोया'],
])('typing %s finds %s', async (typed, name) => {
  render(table([...NAMES, 'Asha Kumari Rao', 'ज\u093Cोया']));
  await userEvent.type(screen.getByRole('searchbox'), typed);
  expect(shown()).toEqual([name]);
});

test('sorting covers every page', async () => {
  render(table(NAMES));
  await userEvent.click(screen.getByRole('button', { name: 'Name' }));
  expect(shown()).toEqual(["D'Souza", 'K. Meena']);
});

test("a live update keeps the reader's page for as long as there is one", async () => {
  const { rerender } = render(table(NAMES));
  await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
  rerender(table(NAMES.slice(0, 3)));
  expect(shown()).toEqual(["D'Souza"]);
  rerender(table(['Ravi']));
  expect(shown()).toEqual(['Ravi']);
});
