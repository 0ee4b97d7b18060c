import { zodResolver } from '@hookform/resolvers/zod';
import { jest } from '@jest/globals';
import { act, renderHook } from '@testing-library/react';
import { ownAccountRoutes } from '#contracts/accounts/own-account';
import { useFields, useShortForm } from './use-fields';

test('only edits are changes, and the other fields follow what is fetched meanwhile', () => {
  const { result, rerender } = renderHook((saved) => useFields(saved, { followsStart: true }), {
    initialProps: { name: 'Asha', city: 'Pune' },
  });
  act(() => result.current.bind('name').onChange('Asha Rao'));
  rerender({ name: 'Asha', city: 'Kochi' });
  expect(result.current.values).toEqual({ name: 'Asha Rao', city: 'Kochi' });
  expect(result.current.changes).toEqual({ name: 'Asha Rao' });

  rerender({ name: 'Asha Rao', city: 'Kochi' });
  act(() => result.current.reset());
  expect(result.current.values).toEqual({ name: 'Asha Rao', city: 'Kochi' });
  expect(result.current.changes).toEqual({});
  act(() => result.current.edit({ name: 'Asha' }));
  expect(result.current.changes).toEqual({ name: 'Asha' });
});

test('an edit that is undone is no change', () => {
  const { result } = renderHook(() => useFields({ on: true }));
  act(() => result.current.edit({ on: false }));
  expect(result.current.changes).toEqual({ on: false });
  act(() => result.current.edit({ on: true }));
  expect(result.current.changes).toEqual({});
});

test("an edit clears its own field's fault and no other", () => {
  const { result } = renderHook(() => useFields({ name: '', city: '' }));
  act(() => result.current.setFaults({ root: 'Fill it in', name: 'Required', city: 'Required' }));
  act(() => result.current.edit({ name: 'A' }));
  expect(result.current.faults).toEqual({ root: 'Fill it in', city: 'Required' });
});

test("a short form shows the contract's first fault, and sends once there is none", async () => {
  const request = { isError: true, reset: jest.fn() };
  const send = jest.fn();
  const resolver = zodResolver(ownAccountRoutes['POST /account/email'].body);
  const { result } = renderHook(() =>
    useShortForm({ newEmail: '', password: '' }, request, resolver),
  );
  const submit = () => act(async () => result.current.ifValid(send)());
  await submit();
  expect(result.current.fault).toBe('Please enter your new email address');
  expect(send).not.toHaveBeenCalled();

  act(() => result.current.edit({ newEmail: 'asha@example.com' }));
  expect(result.current.fault).toBeUndefined();
  expect(request.reset).toHaveBeenCalled();
  act(() => result.current.edit({ password: 'secret' }));
  await submit();
  expect(send).toHaveBeenCalledTimes(1);
});
