import type { ReactNode } from 'react';
import { AccountDialogs } from '@/components/account/account-dialogs';
import { Shell } from '@/components/shell/shell';
import { FrameStamp } from '@/components/ui/page/frame-stamp';
import { frameStamp } from '@/lib/web/site';
import { getViewer } from '@/lib/web/viewer';

export default async function ShellLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [viewer, stamp] = await Promise.all([getViewer(), frameStamp()]);
  return (
    <>
      <Shell viewer={viewer}>
        <FrameStamp stamp={stamp}>{children}</FrameStamp>
      </Shell>
      <AccountDialogs user={viewer.user} />
    </>
  );
}
