import { render } from '@testing-library/react';
import { BrowserRouter } from 'react-router-dom';
import { PinAddress } from './pin-address';

test.each([
  ['/register', '/register?class=1'],
  ['/marks', '/marks'],
])('if the data comes when the address is %s, it becomes %s', (meanwhile, expected) => {
  history.replaceState(null, '', '/register');
  const { rerender } = render(<BrowserRouter />);
  history.replaceState(null, '', meanwhile);
  rerender(
    <BrowserRouter>
      <PinAddress to="/register?class=1" />
    </BrowserRouter>,
  );
  expect(location.pathname + location.search).toBe(expected);
});
