import type { User } from '@/e2e/support/workbench';
import type { PagePath } from '@/lib/contract/pages';
import { toQuery } from '@/lib/domain/route';
import { FRAME, first, type Made } from './furnish';

/** Where a page is visited, if its bare path shows nothing. A new page with a parameter does not compile without one. */
export type Addresses = Record<Extract<PagePath, `${string}{${string}`>, string> & Partial<Record<PagePath, string>>;

export async function findAddresses(call: User['call'], made: Made, framedPage: string): Promise<Addresses> {
  // The stand-in has another port in each run.
  await call('POST /sysMenu/edit', { ...FRAME, id: made.menu, link: framedPage });
  const forecast = async (kind: 'intention' | 'contract'): Promise<string> =>
    first((await call('POST /workbenches/forecast/intention/search', { kind, state: 'all' })).rows).id;
  const { rows: suppliers } = await call('GET /workbenches/winbidder/defaultPreview', {});
  const { rows: entries } = await call('GET /sysOpLog/page', { pageSize: 100 });
  const { rows: dictionaries } = await call('GET /sysDictType/page', {});
  const { buyer, winners } = made;
  const winner = first(winners);
  const named = ({ id, name }: Made['buyer']): string => encodeURIComponent(name) + toQuery({ id });
  return {
    '/system/users/{id}': `/system/users/${made.user}`,
    '/system/roles/{id}': '/system/roles/manager',
    '/frame/{id}': `/frame/${made.menu}`,
    '/announcements/{id}': `/announcements/${made.announcement}`,
    '/system/notices/{id}': `/system/notices/${made.announcement}`,
    '/system/notices/{id}/edit': `/system/notices/${made.announcementDraft}/edit`,
    '/system/email/{id}': `/system/email/${made.mail}`,
    '/system/menus/{id}': `/system/menus/${made.menu}`,
    '/system/dictionaries/{id}': `/system/dictionaries/${first(dictionaries).id}`,
    '/system/codeGenerate/preview': '/system/codeGenerate/preview?ids=postStrawSubjectSearch',
    '/system/files/{id}': `/system/files/${made.file}`,
    '/system/logs/{id}': `/system/logs/${first(entries.filter(({ changes }) => changes.length > 2)).id}`,
    '/bidsDetails/{id}': `/bidsDetails/${made.notice}`,
    '/preTenderNotice/{id}': `/preTenderNotice/${await forecast('intention')}`,
    '/forecastDetails/{id}': `/forecastDetails/${await forecast('contract')}`,
    '/preview': `/preview?attachment=${made.attachment}`,
    '/companyDetail': `/companyDetail?id=${winner.id}`,
    '/portrayalDetail/{name}': `/portrayalDetail/${named(buyer)}`,
    '/visitBrief/{name}': `/visitBrief/${named(buyer)}`,
    '/portrayalDetailWin/{name}': `/portrayalDetailWin/${named(winner)}`,
    '/supplierCompare': `/supplierCompare${toQuery({ ids: winners.map(({ id }) => id) })}`,
    '/graphChart/{name}': `/graphChart/${named(winner)}`,
    '/cooperation': `/cooperation?companyId=${winner.id}`,
    '/winnerCheck/{id}': `/winnerCheck/${first(suppliers).company.id}`,
    '/sources/{id}': '/sources/ccgp',
    '/sources/draft/{id}': `/sources/draft/${made.sourceDraft}`,
    '/sources/trial/{id}': `/sources/trial/${made.trial}`,
    '/coverage/check/{id}': `/coverage/check/${made.check}`,
    '/imports/{id}': `/imports/${made.batch}`,
    '/keyProjects/handOn': `/keyProjects/handOn?ids=${made.notice}`,
    '/orders/new': '/orders/new?kind=notices&query=keyword%3D5G',
    '/informationDetail/{id}': `/informationDetail/${made.policy}`,
    // Each of these is the visiting user's own.
    '/subscriptions/{id}': '/subscriptions/{subscription}',
    '/keyProjects/{id}': '/keyProjects/{pursuit}',
    '/customerEdit/{id}': '/customerEdit/{customer}',
    '/orders/{id}': '/orders/{order}',
  };
}
