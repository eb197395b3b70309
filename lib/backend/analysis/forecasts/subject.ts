import { readTitle, type Round } from '@/lib/backend/reading/titles';
import { beforeStage } from '@/lib/backend/reading/titles/stage-words';
import { Recent } from '@/lib/backend/platform/core/recent';
import { regionPath, shortRegionName } from '@/lib/domain/regions';

const DATES = /20\d\d(?:年?(?:至|到)?20\d\d)?(?:学?年度?)?(?:\d{1,2}(?:至\d{1,2})?月份?)?/g;
const FILLERS = /购置|购买|政府|关于|申请|所需|本级|年度|一批|服务|外包|续租|续签|[的及和与等类]/g;
const YEARS = /20\d\d(?:年?[-—~至]20\d\d)?学?年度?(?![\d至])/g;
const LONGEST_SUBJECT = 80;
const SHORTEST_ECHO = 4;

/** In characters of the titles. Like notices bring up the same titles again and again. */
const readings = new Recent<Reading>(600_000);
const buyerNames = new Recent<string>(5000);

interface Reading {
  subject: string;
  round: Round | null;
}

/** What is bought: a name without its buyer, place, year and stage words. Empty when nothing is left. */
export function subjectOf(name: string, buyer: string | null, region: string | null): string {
  return readPurchase(name, buyer, region).subject;
}

/** The same, with the round of the call. */
export function readPurchase(title: string, buyer: string | null, region: string | null): Reading {
  const key = JSON.stringify([title, buyer, region]);
  const known = readings.get(key);
  if (known) return known;
  const { name, round } = readTitle(title);
  return readings.set(key, { subject: subjectIn(name, buyer ?? '', region), round }, key.length);
}

function subjectIn(name: string, buyer: string, region: string | null): string {
  const places = regionPath(region ?? '').flatMap((place) => [place.name, shortRegionName(place.name)]);
  const withoutPlaces = (text: string): string =>
    places.reduce((rest, place) => (place.length > 1 ? rest.replaceAll(place, '') : rest), text);
  const own = withoutPlaces(buyerNames.get(buyer) ?? buyerNames.set(buyer, readTitle(buyer).name));
  const bare = withoutPlaces(name.replace(DATES, ''));
  const subject = withoutEchoOf(own, own.length > 1 ? bare.replaceAll(own, '') : bare).replace(FILLERS, '');
  return subject.length < 2 ? '' : subject.slice(0, LONGEST_SUBJECT).toWellFormed();
}

/** A title may begin with only the end of its buyer's name: 公安分局, for 某市公安局城东公安分局. */
function withoutEchoOf(buyer: string, text: string): string {
  for (let length = buyer.length; length >= SHORTEST_ECHO; length--) {
    if (text.startsWith(buyer.slice(-length))) return text.slice(length);
  }
  return text;
}

/** A title as the name of a purchase that is still to come: without its buyer, its year and its stage. */
export function purchaseName(title: string, buyer: string | null): string {
  let name = beforeStage(title.trim(), { dropRound: true });
  while (buyer && name.startsWith(buyer)) name = name.slice(buyer.length);
  name = name.replace(YEARS, '').replace(/[(（][)）]|^(?:关于|[-_—])/g, '');
  return name.length < 2 ? title : name;
}
