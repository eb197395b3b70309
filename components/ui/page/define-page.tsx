import { getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import type { PagePath } from '@/lib/contract/pages';
import type { UserInfo } from '@/lib/contract/session';
import { FAILURES, isSessionFailure } from '@/lib/domain/failures';
import { signInAddress, single, type Query } from '@/lib/web/addresses';
import { CallFailed } from '@/lib/web/api';
import { APP_PARAMETER, PAGE_SIZE_COOKIE } from '@/lib/web/browser-cookies';
import { menuTitle } from '@/lib/web/menus';
import { may, pageAt, type AccessOf } from '@/lib/web/pages';
import { PAGE_SIZES } from '@/lib/web/paging';
import { failed, kindOfCode, type Failed } from '@/lib/web/replies';
import { currentToken } from '@/lib/web/session';
import { frameStamp } from '@/lib/web/site';
import { currentAddress, getViewer, setPageStatus } from '@/lib/web/viewer';
import { FailureView, type View } from './failure-view';
import { FrameCheck } from './frame-stamp';
import { PasswordFirst } from './password-first';

export type Translate = Awaited<ReturnType<typeof getTranslations<never>>>;

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamNames<Rest> : never;

export interface PageContext<Path extends PagePath> {
  /** Decoded. */
  params: Record<ParamNames<Path>, string>;
  query: Query;
  user: AccessOf<Path> extends 'public' ? UserInfo | null : UserInfo;
  title: string;
  t: Translate;
}

type Address<Path extends PagePath> = Pick<PageContext<Path>, 'params' | 'query'>;

interface RouteProps {
  params: Promise<Record<string, string>>;
  searchParams: Promise<Query>;
}

/**
 * Every page goes through here. It checks access and sets the title, and a call that fails inside `render` becomes
 * the fitting error page, as HTML with its status. `ahead` starts the calls that need only the address, so that they
 * travel with the frame's. `render` asks for them again, and gets those replies.
 */
export function definePage<Path extends PagePath>(
  path: Path,
  render: (context: PageContext<Path>) => ReactNode | Promise<ReactNode>,
  ahead?: (address: Address<Path>) => unknown[],
): (props: RouteProps) => Promise<ReactNode> {
  const page = pageAt(path);
  async function content(props: RouteProps): Promise<ReactNode> {
    const [params, query] = [decoded(await props.params), await withUsualPageSize(await props.searchParams)];
    if (ahead && (await currentToken())) void Promise.allSettled(ahead({ params, query } as Address<Path>));
    const [{ user, outage, halfway }, t] = await Promise.all([getViewer(), getTranslations()]);
    if (outage) return showFailure(outage, t);
    if (halfway && path !== '/login' && path !== '/codeLogin') return showFailure(failed('secondFactorRequired'), t);
    if (user?.companyUser.mustChangePassword && page.access !== 'public' && path !== '/changePassword') {
      return showFailure(failed('passwordChangeRequired'), t);
    }
    if (!may(user, page.access)) return showFailure(failed(user ? 'forbidden' : 'signInRequired'), t);
    const title = (await menuTitle(path, single(query[APP_PARAMETER]))) ?? t(page.title);
    const context = { params, query, user, title, t };
    try {
      return titled(title, await render(context as PageContext<Path>), t);
    } catch (error) {
      if (error instanceof CallFailed) return showFailure(error.reply, t);
      throw error;
    }
  }
  return async function Page(props) {
    const [shown, stamp] = await Promise.all([content(props), frameStamp()]);
    return (
      <>
        {shown}
        <FrameCheck stamp={stamp} />
      </>
    );
  };
}

/** A link that names a page or a size shows the same rows to everybody. */
async function withUsualPageSize(query: Query): Promise<Query> {
  const pageSize = (await cookies()).get(PAGE_SIZE_COOKIE)?.value;
  const isPaged = ['pageSize', 'size', 'pageNo', 'page'].some((name) => name in query);
  return isPaged || !pageSize || !PAGE_SIZES.includes(Number(pageSize)) ? query : { ...query, pageSize };
}

function titled(title: string, content: ReactNode, t: Translate): ReactNode {
  return (
    <>
      <title>{`${title} - ${t('common.productName')}`}</title>
      {content}
    </>
  );
}

function viewOf(status: number, isServerFault: boolean): View {
  if (status >= 500) return isServerFault ? '500' : '503';
  return status === 400 ? '400' : status === 403 ? '403' : '404';
}

async function showFailure({ code, message, status: sent }: Failed, t: Translate): Promise<ReactNode> {
  const address = await currentAddress();
  if (isSessionFailure(code)) redirect(signInAddress(address));
  const kind = kindOfCode(code);
  if (kind === 'passwordChangeRequired') return titled(t('password.title'), <PasswordFirst address={address} />, t);
  const status = sent >= 400 ? sent : FAILURES[kind].status;
  await setPageStatus(status);
  const view = viewOf(status, kind === 'serverFault');
  const reason = message || (view === '503' ? t(`errors.${kind}`) : undefined);
  return titled(t(`failurePage.${view}.title`), <FailureView view={view} reason={reason} address={address} />, t);
}

/** A page's parameters arrive encoded. */
function decoded(params: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, decodeURIComponent(value)]));
}
