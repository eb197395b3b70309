declare module '*/sheet.css' {
  const text: string;
  export default text;
}

declare module '*.pcss' {
  const classes: Readonly<Record<string, string>>;
  export default classes;
}
