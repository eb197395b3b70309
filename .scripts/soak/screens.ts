import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import config from '@/e2e/playwright.config';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { BUILT_IN_ROLES } from '@/lib/contract/permissions';
import { LOCALES } from '@/lib/domain/locales';
import { PAGE_PATHS } from '@/lib/web/pages';
import { openSeat, WIDTHS } from './screens/seat';
import { whileStaged } from './screens/stage';
import { visit } from './screens/visit';

const FOLDER = path.join(PACKAGE_ROOT, '.screens');
const { SCREENS_DATA, SCREENS_PATHS = '', SCREENS_RESUME } = process.env;

function chosen<Value extends string | number>(setting: string, all: readonly Value[]): Value[] {
  const asked = process.env[setting]?.split(',') ?? all.map(String);
  const unknown = asked.find((name) => !all.map(String).includes(name));
  if (unknown !== undefined) throw new Error(`${setting} has no "${unknown}". Choose from: ${all.join(', ')}`);
  return all.filter((value) => asked.includes(String(value)));
}

/** Visits every page as each role, in each language and at each width. docs/contributing.md lists the settings. */
export async function run(): Promise<void> {
  const seats = chosen('SCREENS_ROLES', ['visitor', ...BUILT_IN_ROLES] as const).flatMap((role) =>
    chosen('SCREENS_LOCALES', LOCALES).flatMap((locale) =>
      chosen('SCREENS_WIDTHS', WIDTHS).map((width) => ({ role, locale, width })),
    ),
  );
  const paths = PAGE_PATHS.filter((page) => new RegExp(SCREENS_PATHS).test(page));
  if (paths.length === 0) throw new Error(`SCREENS_PATHS matches no page: ${SCREENS_PATHS}`);

  const counts = { shown: 0, refused: 0, failed: 0, 'passed earlier': 0 };
  await whileStaged(path.resolve(SCREENS_DATA ?? path.join(FOLDER, 'data')), async (stage) => {
    const browser = await chromium.launch(config.use?.launchOptions);
    for (const choice of seats) {
      const name = Object.values(choice).join('-');
      mkdirSync(path.join(FOLDER, name), { recursive: true });
      const seat = await openSeat(browser, stage, choice);
      for (const page of paths) {
        const file = path.join(FOLDER, name, page.slice(1).replaceAll('/', '-').replace(/[{}]/g, ''));
        if (SCREENS_RESUME && existsSync(`${file}.png`)) {
          counts['passed earlier']++;
          continue;
        }
        const { outcome, faults } = await visit(seat, page, stage.addresses[page] ?? page, file);
        counts[faults.length > 0 ? 'failed' : outcome]++;
        for (const fault of faults) console.log(`${name} ${page}: ${fault}`);
      }
      await seat.page.context().close();
      console.log(`${name} done`);
    }
    await browser.close();
  });
  console.table(counts);
  console.log(`Screenshots are in ${FOLDER}`);
  if (counts.failed > 0) process.exitCode = 1;
}
