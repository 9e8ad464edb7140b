export * from "./people.ts";
export * from "./roster.ts";
export * from "./slate.ts";
export * from "./standing.ts";
export * from "./state.ts";
export * from "./tokens.ts";
