const MOST_ENTRIES = 100_000;

interface Branch<Value> {
  value?: Value;
  next?: Map<unknown, Branch<Value>>;
}

/** Results by a list of keys. It starts afresh when it is full, so a long simulation cannot fill the memory. */
export class Memo<Value> {
  private root: Branch<Value> = {};
  private entries = 0;

  recall(keys: readonly unknown[], workOut: () => Value): Value {
    if (this.entries > MOST_ENTRIES) [this.root, this.entries] = [{}, 0];
    let branch = this.root;
    for (let index = 0; index < keys.length; index++) {
      branch.next ??= new Map();
      let next = branch.next.get(keys[index]);
      if (!next) {
        branch.next.set(keys[index], (next = {}));
        this.entries++;
      }
      branch = next;
    }
    return (branch.value ??= workOut());
  }
}
