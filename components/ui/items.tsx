import type { ReactNode } from 'react';
import kit from './kit.pcss';

/** A few things of one's own. Anything that pages or sorts is a `DataList`. */
export function Items({ children }: { children: ReactNode }): ReactNode {
  return <ul className={kit.items}>{children}</ul>;
}

interface ItemProps {
  title: ReactNode;
  details: (string | null)[];
  action?: ReactNode;
}

export function Item({ title, details, action }: ItemProps): ReactNode {
  return (
    <li>
      <div className={kit.item}>
        <div>{title}</div>
        <div className={kit.details}>{details.map((detail) => detail && <span key={detail}>{detail}</span>)}</div>
      </div>
      {action}
    </li>
  );
}
