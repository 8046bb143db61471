/** What is particular to one kind of new story, as Twee. */
export interface Starter {
  /** StoryInit, Start and the rest. */
  passages: string;
  flavor: string;
}
