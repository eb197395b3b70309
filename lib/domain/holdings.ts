/** What the company record lists. `lack` is a word for what we are known not to have. */
export const HOLDING_KINDS = ['licence', 'staff', 'contract', 'lack'] as const;
export const FIRM_SIZES = ['large', 'medium', 'small'] as const;
export const STANDINGS = ['headOffice', 'branch'] as const;

export type HoldingKind = (typeof HOLDING_KINDS)[number];
export type FirmSize = (typeof FIRM_SIZES)[number];
export type Standing = (typeof STANDINGS)[number];

export const MOST_HOLDINGS = 2000;
