package stpe.agent;

import java.lang.ref.WeakReference;

/**
 * A map by identity that keeps no key alive. WeakHashMap would call the keys'
 * hashCode and equals, which may be the program's.
 */
final class WeakTable<V> {
  private static final class Entry<V> extends WeakReference<Object> {
    final int hash;
    final V value;
    Entry<V> next;

    Entry(Object key, V value) {
      super(key);
      hash = System.identityHashCode(key);
      this.value = value;
    }
  }

  private static final int LEAST_BUCKETS = 64;

  private Entry<V>[] buckets = newBuckets(LEAST_BUCKETS);
  private int size;

  V get(Object key) {
    int hash = System.identityHashCode(key);
    Entry<V> entry = buckets[hash & buckets.length - 1];
    while (entry != null && (entry.hash != hash || entry.get() != key)) {
      entry = entry.next;
    }
    return entry == null ? null : entry.value;
  }

  /** The key must not be in the table. */
  void add(Object key, V value) {
    if (size == buckets.length) {
      sweep();
    }
    link(new Entry<>(key, value));
  }

  void remove(Object key) {
    int bucket = System.identityHashCode(key) & buckets.length - 1;
    Entry<V> previous = null;
    Entry<V> entry = buckets[bucket];
    for (; entry != null && entry.get() != key; entry = entry.next) {
      previous = entry;
    }
    if (entry == null) {
      return;
    }
    if (previous == null) {
      buckets[bucket] = entry.next;
    } else {
      previous.next = entry.next;
    }
    size--;
  }

  /** Counts dead keys too, until a sweep finds them. */
  int size() {
    return size;
  }

  private void link(Entry<V> entry) {
    int bucket = entry.hash & buckets.length - 1;
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
    size++;
  }

  /** Drops the dead, and leaves room for half as many again as are left. */
  private void sweep() {
    Entry<V> living = null;
    int count = 0;
    for (Entry<V> entry : buckets) {
      for (Entry<V> next; entry != null; entry = next) {
        next = entry.next;
        if (entry.get() != null) {
          entry.next = living;
          living = entry;
          count++;
        }
      }
    }
    buckets = newBuckets(
        Math.max(LEAST_BUCKETS, Integer.highestOneBit(3 * count)));
    size = 0;
    for (Entry<V> next; living != null; living = next) {
      next = living.next;
      link(living);
    }
  }

  @SuppressWarnings("unchecked")
  private static <V> Entry<V>[] newBuckets(int count) {
    return (Entry<V>[]) new Entry<?>[count];
  }
}
