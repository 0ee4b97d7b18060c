import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { Turnstile } from './turnstile.js';

const app = useApp();

function crowd(turnstile, size) {
  const entered = [];
  const connections = Array.from({ length: size }, (_, n) => {
    const connection = new PassThrough();
    turnstile.queue(connection, () => entered.push(n));
    return connection;
  });
  return { entered, connections };
}

test('a crowd enters in order, a few at a time, without those who gave up', async () => {
  const { entered, connections } = crowd(new Turnstile(), 24);
  expect(entered).toHaveLength(20);
  connections[21].end();
  connections[22].destroy(new Error('Reset'));
  await Promise.all([once(connections[21], 'end'), once(connections[22], 'error')]);
  await eventually(() => expect(entered.slice(19)).toEqual([19, 20, 23]));
});

test('closing turns away only those who still wait', () => {
  const turnstile = new Turnstile();
  const { connections } = crowd(turnstile, 21);
  turnstile.close();
  expect(connections.slice(19).map(({ destroyed }) => destroyed)).toEqual([false, true]);
});

test('sockets that arrive together all get in, and saves go on meanwhile', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const people = [parent, school.head, await school.addStaff('office')];
  const arriving = Promise.all(
    Array.from({ length: 60 }, (_, n) => listen(app, people[n % 3].token)),
  );
  await parent.mark(pupil, 'present');
  const pages = await arriving;
  await school.head.mark(pupil, 'absent');
  await eventually(() => expect(pages.filter((page) => page.issues().length > 0)).toHaveLength(60));
  for (const { socket } of pages) socket.close();
});
