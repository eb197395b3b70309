import type { ReactNode } from 'react';
import { Dropdown } from '@/components/ui/dropdown';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { leavesOf, trailTo, type MenuNode } from './tree';

interface MenuProps {
  menu: MenuNode[];
  /** The path of the entry to mark. */
  entry: string | undefined;
}

/** A longer menu opens only the group that is in use, or else the first. */
const MOST_ENTRIES_UNFOLDED = 18;

const holds = (node: MenuNode, entry = ''): boolean => trailTo([node], entry).length > 0;

function Label({ node: { icon, title }, isTop }: { node: MenuNode; isTop?: boolean }): ReactNode {
  return (
    <>
      {isTop && <Icon name={icon ?? 'Appstore'} />}
      <span>{title}</span>
    </>
  );
}

function Entry({ node, entry, isTop }: { node: MenuNode; entry: string | undefined; isTop?: boolean }): ReactNode {
  const label = <Label node={node} isTop={isTop} />;
  return node.outside ? (
    <a href={node.path} target="_blank" rel="noreferrer">
      {label}
      {!isTop && <Icon name="Export" size={12} />}
    </a>
  ) : (
    <Link href={node.path} aria-current={node.path === entry ? 'page' : undefined}>
      {label}
    </Link>
  );
}

/** Groups unfold in place: the open side menu and the phone's drawer. */
export function FoldingMenu({ menu, entry }: MenuProps): ReactNode {
  const unfolded = leavesOf(menu).length <= MOST_ENTRIES_UNFOLDED;
  const groups = menu.filter(({ children }) => children);
  const opened = groups.find((group) => holds(group, entry)) ?? groups[0];
  const show = (nodes: MenuNode[], isTop: boolean): ReactNode =>
    nodes.map((node) =>
      node.children ? (
        <details
          key={node.title}
          open={unfolded || node === opened || holds(node, entry)}
          data-current={holds(node, entry) || undefined}
          suppressHydrationWarning
        >
          <summary>
            <Label node={node} isTop={isTop} />
            <Icon name="Down" size={10} />
          </summary>
          {show(node.children, false)}
        </details>
      ) : (
        <Entry key={node.title} node={node} entry={entry} isTop={isTop} />
      ),
    );
  return <div className="folding">{show(menu, true)}</div>;
}

/** Groups fly out: the collapsed side menu and the top menu. */
export function FlyoutMenu({ menu, entry }: MenuProps): ReactNode {
  return (
    <div className="flyout">
      {menu.map((node) =>
        node.children ? (
          <Dropdown
            key={node.title}
            label={<Label node={node} isTop />}
            className={holds(node, entry) ? 'current' : undefined}
            opensOnHover
          >
            {leavesOf(node.children).map((leaf) => (
              <Entry key={leaf.title} node={leaf} entry={entry} />
            ))}
          </Dropdown>
        ) : (
          <Entry key={node.title} node={node} entry={entry} isTop />
        ),
      )}
    </div>
  );
}
