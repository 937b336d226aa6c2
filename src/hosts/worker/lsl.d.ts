declare module '*.lsl' {
  const source: string;
  export default source;
}
