// Extwee ships types, but its `exports` hide them.
declare module 'extwee' {
  export class Passage {
    constructor(name: string, text: string, tags: string[], metadata?: object);
    name: string;
  }
  export class Story {
    constructor(name: string);
    IFID: string;
    start: string;
    format: string;
    formatVersion: string;
    storyJavaScript: string;
    storyStylesheet: string;
    zoom: number;
    tagColors: Record<string, string>;
    passages: Passage[];
    toTwine2HTML(): string;
  }
}
