import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { Link } from '@/components/ui/link';
import { cooperationAddress } from '@/components/ui/ties';
import { companyAddress } from '@/lib/domain/company-addresses';
import { groupKey, MOST_IN_GROUP } from '@/lib/domain/ties';
import { lotsAddress, useFigures } from './figures';
import type { TreeNode } from './tree';
import type { GraphView, TieNode } from './view';

export interface NodeActions {
  view: GraphView;
  choose(key: string): void;
  /** The node or group with this key is about to change its size. */
  follow(key: string): void;
}

/** What stands in a node's box. Each part is a link, and so works before the script has come. */
export function NodeContent({ node, ...actions }: NodeActions & { node: TreeNode }): ReactNode {
  const t = useTranslations();
  if (node.type === 'tie') return <TieContent node={node} {...actions} />;
  if (node.type === 'path') return <b className="face">{t('graph.path.branch')}</b>;
  if (node.type === 'centre') {
    return (
      <Link className="face" href={companyAddress(node.company)} title={node.company.name}>
        <span>{node.company.name}</span>
      </Link>
    );
  }
  const { owner, kind, group } = node;
  const listAddress = cooperationAddress({ companyId: owner.id, kind }, actions.view.filter);
  if (node.type === 'group') {
    return (
      <Link className="face" href={listAddress}>
        <b>{t(`ties.kinds.${kind}`)}</b>
        <small>{t('ties.companies', { count: group.companies })}</small>
      </Link>
    );
  }
  const count = group.companies - group.ties.length;
  const key = groupKey(owner.id, kind);
  return group.ties.length < MOST_IN_GROUP ? (
    <Link className="face" href={actions.view.longerAddress(key)} moves="step" onClick={() => actions.follow(node.key)}>
      <span>{t('graph.more', { count })}</span>
    </Link>
  ) : (
    <Link className="face" href={listAddress}>
      <span>{t('graph.restInList', { count })}</span>
    </Link>
  );
}

function TieContent({ node, view, choose, follow }: NodeActions & { node: TieNode }): ReactNode {
  const t = useTranslations();
  const { brief } = useFigures();
  const { company, tie, isOpen, key } = node;
  const toggleAddress = view.toggleAddress(node);
  function show(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(key);
  }
  return (
    <>
      <Link className="face" href={lotsAddress(node, view.filter)} title={company.name} onClick={show}>
        <span>{company.name}</span>
        <small>
          {company.isOurs && <em>{t('ties.us')}</em>}
          {node.onPath && `${t(`ties.kinds.${tie.kind}`)} · `}
          {brief(tie)}
        </small>
      </Link>
      {toggleAddress && (
        <Link
          className="toggle"
          href={toggleAddress}
          moves="step"
          aria-label={t(isOpen ? 'graph.foldNamed' : 'graph.openNamed', { name: company.name })}
          onClick={() => follow(key)}
        >
          <Icon name={isOpen ? 'Minus' : 'Plus'} size={12} />
        </Link>
      )}
    </>
  );
}
