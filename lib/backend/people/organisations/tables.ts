declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    positions: { id: string; name: string; code: string | null; sort: number; remark: string | null };
    userPositions: { userId: string; positionId: string };
    /** Departments that a user sees besides what their roles give. */
    userScopes: { userId: string; organisationId: string };
    /** The departments of a role whose data scope is `chosen`. */
    roleScopes: { roleId: string; organisationId: string };
  }
}

export {};
