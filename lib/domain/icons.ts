/** The icons that a menu entry may have, by their names in Ant Design's outlined set. */
// prettier-ignore
export const MENU_ICONS = [
  'Home', 'Search', 'Fund', 'Bank', 'Cluster', 'BarChart', 'Team', 'Database', 'Setting', 'Tool', 'Dashboard', 'Star',
  'Project', 'FileText', 'Solution', 'Calendar', 'Mail', 'Global', 'Link', 'Appstore', 'Flag',
] as const;

/** Every icon of the sprite. */
// prettier-ignore
export const ICONS = [
  ...MENU_ICONS, 'Bell', 'Menu', 'MenuFold', 'MenuUnfold', 'Fullscreen', 'FullscreenExit', 'Close', 'Down', 'User',
  'Logout', 'Skin', 'Check', 'Export', 'Ellipsis', 'Plus', 'Minus', 'Send', 'Eye', 'EyeInvisible', 'Up',
] as const;

export type MenuIcon = (typeof MENU_ICONS)[number];
export type IconName = (typeof ICONS)[number];
