import { requestSample } from '@/lib/backend/admin/sample/requests';
import { createFirstAdministrator } from '@/lib/backend/people/sign-in/users';
import type { Services } from '@/lib/backend/platform/services';
import { rereadNote } from '@/lib/backend/records/reread/upgrade';
import { consoleWording } from './report';
import type { Preparation } from './supervisor';

/** What `start` does to a migrated store before anything serves. */
export async function prepareStore(services: Services, steps: Preparation[]): Promise<void> {
  const t = consoleWording();
  // Printed at once, so that a later failure to start cannot lose the only copy of the password.
  const administrator = steps.includes('administrator') ? await createFirstAdministrator(services) : null;
  if (administrator) {
    const { phone, madeUpPassword: password } = administrator;
    console.log(
      password ? t('cli.start.firstSignIn', { phone, password }) : t('cli.start.firstSignInGiven', { phone }),
    );
  }
  const note = await rereadNote(services.db, t);
  if (note) console.log(note);
  if (steps.includes('sample')) await requestSample(services.db, null, services.clock.now());
}
