import type { ReactNode } from 'react';
import kit from './kit.pcss';
import { Row } from './row';

/** Says why there is nothing, and what to do next. */
export function Empty({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }): ReactNode {
  return (
    <div className={kit.empty}>
      <p>{title}</p>
      {hint && <p>{hint}</p>}
      {children && <Row>{children}</Row>}
    </div>
  );
}
