import type { ReactNode } from 'react';

/** No page ends here, as each draws its own 404. Next.js's longer stand-in would travel with every one of them. */
export default function NotFound(): ReactNode {
  return <h1>404</h1>;
}
