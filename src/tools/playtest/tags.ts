/** The tags that a playtest reads, in any letter case. */

export const isEndingTag = (tag: string): boolean => /^ending$/i.test(tag);
export const isSkipTag = (tag: string): boolean => /^playtest[-_]skip$/i.test(tag);
