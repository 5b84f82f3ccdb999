// The build puts the parser beside the wrappers.
export function parse(source: string, options: import("acorn").Options): import("acorn").Program;
