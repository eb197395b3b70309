declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** `lastStep` is the half-minute of the last code that was taken, so that none works twice. */
    secondFactors: { userId: string; sealed: string; lastStep: number };
    recoveryCodes: { hash: string; userId: string };
    secondFactorRoles: { roleId: string };
  }
}

export {};
