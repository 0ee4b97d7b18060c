import type { ReactElement } from 'react';
import './hindi-name.css';

const NAME = 'हाज़िर';

export function HindiName(): ReactElement {
  return (
    <span lang="hi" className="hindi-name">
      {NAME}
    </span>
  );
}
