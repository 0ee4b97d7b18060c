import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Button } from './button';
import { Form } from './form';

test('a busy button can keep the focus, and neither acts nor submits again', async () => {
  const act = jest.fn();
  render(
    <Form onSubmit={act}>
      <input />
      <Button type="submit" busy disabled onClick={act}>
        Save
      </Button>
    </Form>,
  );
  await userEvent.type(screen.getByRole('textbox'), 'Asha{Enter}');
  await userEvent.click(screen.getByRole('button'));
  expect(screen.getByRole('button')).toHaveFocus();
  expect(act).not.toHaveBeenCalled();
});
