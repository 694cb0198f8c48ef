// Gives each distinct text a number, counting from 0, so that it is decoded and judged only once.
import { bytesAt, HASH_FACTOR } from "./bytes";

const SLOT_BITS = 17;
const MOST_TEXTS = 1 << (SLOT_BITS - 1);
const STORE_SIZE = 1 << 21;

/** A slot is where its text is in the store, or 0. There, a text is its number, its length, and its bytes padded to eights. */
const SLOTS = memory.data(4 << SLOT_BITS, 8);
const STORE = memory.data(STORE_SIZE, 8);
let storeEnd: usize = STORE;
let count = 0;

function wordAt(at: usize, end: usize): u64 {
  return end - at >= 8 ? load<u64>(at) : bytesAt(at, i32(end - at));
}

function hashOf(at: usize, end: usize): u32 {
  let hash = u64(end - at);
  for (; at < end; at += 8) hash = (rotl(hash, 23) ^ wordAt(at, end)) * HASH_FACTOR;
  return u32(hash >> u64(64 - SLOT_BITS));
}

function isStored(text: usize, at: usize, end: usize): bool {
  if (load<u32>(text, 4) !== u32(end - at)) return false;
  for (text += 8; at < end; at += 8, text += 8) if (load<u64>(text) !== wordAt(at, end)) return false;
  return true;
}

function add(slot: usize, at: usize, end: usize): i32 {
  store<u32>(slot, u32(storeEnd));
  store<i32>(storeEnd, count);
  store<u32>(storeEnd, u32(end - at), 4);
  for (storeEnd += 8; at < end; at += 8, storeEnd += 8) store<u64>(storeEnd, wordAt(at, end));
  return count++;
}

/** Past this many texts in a row of slots, as crafted texts could make, the table starts afresh. */
const MOST_PROBES = 64;

/** A new text gets the next number, as its complement. Once the table is full, the numbers start again from 0. */
export function numberOfText(at: usize, length: usize): i32 {
  const end = at + length;
  const hash = hashOf(at, end);
  for (let probe: u32 = 0; probe < u32(MOST_PROBES); probe++) {
    const slot = SLOTS + (usize((hash + probe) & ((1 << SLOT_BITS) - 1)) << 2);
    const text = usize(load<u32>(slot));
    if (text === 0) {
      if (count === MOST_TEXTS || storeEnd + length + 16 > STORE + usize(STORE_SIZE)) break;
      return ~add(slot, at, end);
    }
    if (isStored(text, at, end)) return load<i32>(text);
  }
  memory.fill(SLOTS, 0, 4 << SLOT_BITS);
  storeEnd = STORE;
  count = 0;
  return ~add(SLOTS + (usize(hash) << 2), at, end);
}
