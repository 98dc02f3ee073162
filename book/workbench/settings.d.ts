// What tools/bundle.js fills in.

declare const COMPILER_PIECES: { count: number; lengths: [string, number][] };
declare const ANSWER_FLAGS: string[];
