const MOST_ENTRIES = 100_000;

interface TrieNode<Value> {
  value?: Value;
  next?: Map<unknown, TrieNode<Value>>;
}

/** Results by a list of keys, in a trie. It starts afresh when it is full, so that it cannot fill the memory. */
export class TrieMemo<Value> {
  private root: TrieNode<Value> = {};
  private entries = 0;

  recall(keys: readonly unknown[], workOut: () => Value): Value {
    if (this.entries > MOST_ENTRIES) [this.root, this.entries] = [{}, 0];
    let node = this.root;
    for (let index = 0; index < keys.length; index++) {
      node.next ??= new Map();
      let next = node.next.get(keys[index]);
      if (!next) {
        node.next.set(keys[index], (next = {}));
        this.entries++;
      }
      node = next;
    }
    return (node.value ??= workOut());
  }
}
