/** What an expression came to in the story, as plain JSON. Null is a variable that is not set. */
export type StoryValue = number | string | boolean | null | string[] | { other: string } | { error: string };

/** By expression. */
export type StoryValues = Record<string, StoryValue>;
