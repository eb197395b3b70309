import type { Facts } from '@/lib/contract/facts';

export function emptyFacts(): Facts {
  return {
    type: null,
    projectNo: null,
    projectName: null,
    buyer: null,
    agency: null,
    industry: null,
    region: null,
    budget: null,
    winners: [],
    awardAmount: null,
    bidDeadline: null,
    documentDeadline: null,
    openingTime: null,
    contractDate: null,
    servicePeriod: null,
    serviceEnd: null,
    lots: [],
    bidders: [],
    contacts: [],
    qualifications: [],
    smallFirmsOnly: null,
    consortiaAllowed: null,
    bond: null,
    products: [],
    items: [],
  };
}
