/**
 * A file that imports this is compiled twice: by TypeScript, and by AssemblyScript into the WebAssembly kernel. It marks
 * its whole numbers as `int`, and uses no closures, destructuring or plain arrays.
 */
export type int = number;
